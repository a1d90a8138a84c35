"""A full game of the tests' three-round mystery at random, and the words that report it."""

from dataclasses import dataclass
from random import Random

from benchmarks.situations import TEAPOT
from gm.authoring import shelf
from gm.core.command import CLOSE, Command
from gm.core.seat import Dealing, Player, Seat
from gm.games.mystery.board import Board
from gm.games.mystery.box.game import OwnBox
from gm.games.mystery.step import OPEN_TALK, Step
from gm.games.registry import game_of
from gm.language.wording import words_for
from gm.table.match import Match
from gm.table.new_game import NewGame
from gm.table.table import Table

SEATS = ("Ann", "Bob", "Cy", "Di")
_UNREPORTED = (Step.CHOICE, Step.FURTHER, Step.GUESS, Step.RULING, Step.CONFESSION)


@dataclass(frozen=True)
class Retold:
    board: Board
    """The full game's, at its end."""
    lines: list[tuple[Seat, str]]
    """Without the yes to each read-back."""

    @property
    def game(self) -> NewGame:
        people = tuple(Player(seat, character=self.board.called(seat)) for seat in SEATS)
        return NewGame(OwnBox(), people, Dealing.IN_ORDER)


def retold(seed: int) -> Retold:
    game = NewGame(shelf.load(str(TEAPOT)), tuple(map(Player, SEATS)), Dealing.IN_ORDER, seed=seed)
    table, luck = Table(Match(game_of(game.scenario), game.header())), Random(seed)
    table.open()
    board: Board = table.match.view(None).board
    lines = [(seat, f"aged {board.character(seat).age}") for seat in SEATS]
    lines += ((SEATS[0], words) for words in (f"{board.case.rounds} rounds", "done", "done"))
    while not table.status.over:
        seat, command = _move(table, luck)
        if board.step not in _UNREPORTED and command.verb != CLOSE:
            lines.append((seat, _words(table, seat, command)))
        table.play(seat, command)
        board = table.match.view(None).board
    assert board.culprit
    lines.append((board.starter, f"the culprit was {board.called(board.culprit)}"))
    lines += [(board.culprit, "done")] * bool(board.exposed)
    lines += ((seat, f"rule {'right' if x else 'wrong'}") for seat, x in board.exposed.items())
    return Retold(board, [*lines, (board.culprit, "done")])


def _move(table: Table, luck: Random) -> tuple[Seat, Command]:
    """They verify now and then, and lean towards one suspect, or few ballots would settle."""
    seat, board = table.status.asked[0], table.match.view(None).board
    idle = {"say", "point"}
    if board.step in (*_UNREPORTED, *OPEN_TALK) or luck.random() < 0.8:
        idle.add("verify")
    commands = [offer.command for offer in table.moves(seat) if offer.command.verb not in idle]
    favourite = Command("vote", {"suspect": "butler"})
    leans = favourite in commands and luck.random() < 0.6
    return seat, favourite if leans else luck.choice(commands)


def _words(table: Table, seat: Seat, command: Command) -> str:
    board = table.match.view(None).board
    if command.verb == "verify":
        is_new = board.held[int(command.slots["clue"])].round == board.round
        return f"verify {'a new' if is_new else 'an old'} clue"
    return "done" if command.verb == "read" else words_for(command, table.lexicon(seat))
