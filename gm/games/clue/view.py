"""What one viewer knows: the board, and a hand and notepad that only their events have filled."""

from msgspec import Struct
from msgspec.structs import replace

from gm.core.seat import Viewer
from gm.games.clue import facts as f
from gm.games.clue.board import Board, record, set_out
from gm.games.clue.evidence import Card, Evidence, Suggestion, Trio


class View(Struct, frozen=True):
    seat: Viewer
    opened: Board | None = None
    hand: tuple[Card, ...] = ()
    shown: dict[int, Card] = {}
    """By place in the history, the cards that this seat showed or was shown."""
    envelope: Trio | None = None
    help: f.Help = f.Help.FACTS
    marks: dict[Card, f.Marked] = {}

    @property
    def board(self) -> Board:
        assert self.opened
        return self.opened

    @property
    def evidence(self) -> Evidence:
        board = self.board
        history = tuple(
            replace(entry, shown=self.shown[n])
            if n in self.shown and isinstance(entry, Suggestion)
            else entry
            for n, entry in enumerate(board.history)
        )
        sizes = tuple(board.hand_sizes.values())
        return Evidence(board.edition.deck, board.seats, sizes, self.seat, self.hand, history)

    @property
    def showable(self) -> list[Card]:
        return [card for card in self.board.suggestion or () if card in self.hand]


def observe(view: View, fact: f.ClueFact) -> View:
    match fact:
        case f.HouseOpened():
            return replace(view, opened=set_out(fact))
        case f.HandDealt(cards):
            return replace(view, hand=cards)
        case f.CardShown(card):
            return replace(view, shown=view.shown | {len(view.board.history) - 1: card})
        case f.EnvelopeSeen(envelope):
            return replace(view, envelope=envelope)
        case f.HelpSet(help):
            return replace(view, help=help)
        case f.Marked(card):
            return replace(view, marks=view.marks | {card: fact})
        case _:
            return replace(view, opened=record(view.board, fact))
