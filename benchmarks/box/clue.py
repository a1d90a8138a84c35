"""A full game of Clue by bots, which stands for the real table, and the words that report it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from gm.authoring import shelf
from gm.core.command import BEGIN, Command
from gm.core.seat import Dealing, Player, Seat
from gm.games.clue import facts as f
from gm.games.clue.evidence import Card, Suggestion, Trio, WrongAccusation
from gm.games.clue.view import View
from gm.games.registry import game_of
from gm.table.match import Match
from gm.table.new_game import NewGame

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
Entry = Suggestion | WrongAccusation


@dataclass(frozen=True)
class Truth:
    """A whole game, as someone who saw every card would tell it."""

    hands: dict[Seat, tuple[Card, ...]]
    turns: list[tuple[Seat, list[Entry]]]
    solved: f.Solved
    views: dict[Seat, View]

    @property
    def entries(self) -> list[Entry]:
        return [entry for _, entries in self.turns for entry in entries]


def table_for(seats: int, seed: int, *variants: str) -> Match:
    people = tuple(map(Player, NAMES[:seats]))
    game = NewGame(shelf.load("clue"), people, Dealing.IN_ORDER, 0, (), variants, seed)
    return Match(game_of(game.scenario, variants), game.header())


def played(seats: int, seed: int) -> Truth:
    """Now and then somebody accuses on a guess."""
    match, luck = table_for(seats, seed, "quick"), Random(seed)
    match.play(None, Command(BEGIN))
    turns: dict[int, tuple[Seat, list[Entry]]] = {}
    while not (board := match.view(None).board).solved:
        move = match.game.bot(match.view(board.asked), match.chance)
        if board.step is f.Step.ACCUSATION and luck.random() < 0.02:
            slots = zip(("suspect", "weapon", "room"), board.edition.deck, strict=True)
            move = Command("accuse", {slot: luck.choice(cards) for slot, cards in slots})
        match.play(board.asked, move)
        news = match.view(board.mover).evidence.history[len(board.history) :]
        turns.setdefault(board.turn, (board.mover, []))[1].extend(news)
    views = {seat: match.view(seat) for seat in board.seats}
    hands = {seat: view.hand for seat, view in views.items()}
    return Truth(hands, list(turns.values()), board.solved, views)


def script(
    truth: Truth, hands: dict[Seat, tuple[Card, ...]], entries: Sequence[Entry]
) -> Iterator[tuple[Seat, str]]:
    """What the table says, up to the winning accusation. `hands` are those that are entered."""
    board = next(iter(truth.views.values())).board
    first, told, the = board.seats[0], enumerate(entries, 1), board.edition.the
    yield from [(first, "done")] * 2
    for seat, hand in hands.items():
        yield seat, f"my cards are {', '.join(map(the, hand))}"
    yield first, "done"
    for n, (mover, real) in enumerate(truth.turns, 1):
        for number, entry in islice(told, len(real)):
            if isinstance(entry, WrongAccusation):
                yield from accusing(truth, mover, entry.cards)
                yield mover, "it is wrong"
                continue
            yield mover, "I suggest {} with {} in {}".format(*map(the, entry.cards))
            for other in board.after(mover):
                yield other, "I can" if other == entry.refuter else "I can't"
                if other == entry.refuter:
                    break
            if entry.refuter and mover in hands:
                seen = entry.shown and f"I was shown {the(entry.shown)} in entry {number}"
                yield mover, seen or "pass"
        if n < len(truth.turns) and not any(isinstance(x, WrongAccusation) for x in real):
            yield mover, "done"


def accusing(truth: Truth, seat: Seat, cards: Trio) -> Iterator[tuple[Seat, str]]:
    the = truth.views[seat].board.edition.the
    yield seat, "I accuse {} with {} in {}".format(*map(the, cards))
    yield seat, "yes"


def ending(truth: Truth) -> Iterator[tuple[Seat, str]]:
    if winner := truth.solved.winner:
        yield from accusing(truth, winner, truth.solved.envelope)
        yield from ((winner, "it is right"), (winner, "yes"))
