"""Past suggestions and accusations, in words."""

from gm.core.seat import Seat
from gm.core.text import listed
from gm.games.clue.board import Board
from gm.games.clue.evidence import Suggestion, Trio, WrongAccusation


def theory(board: Board, cards: Trio) -> str:
    suspect, weapon, room = map(board.edition.the, cards)
    return f"{suspect}, with {weapon}, in {room}"


def passers(board: Board, entry: Suggestion) -> tuple[Seat, ...]:
    others = board.after(entry.by)
    return others[: others.index(entry.refuter)] if entry.refuter else others


def in_full(board: Board, entry: Suggestion | WrongAccusation) -> str:
    who, what = board.called(entry.by), theory(board, entry.cards)
    if isinstance(entry, WrongAccusation):
        return f"{who} accused {what}, and was wrong."
    if not entry.refuter:
        return f"{who} suggested {what}, and nobody could refute it."
    passed = passers(board, entry)
    passing = f"{listed(map(board.called, passed))} passed, and " if passed else ""
    card = board.edition.the(entry.shown) if entry.shown else "a card"
    return f"{who} suggested {what}. {passing}{board.called(entry.refuter)} showed {card}."


def in_short(board: Board, entry: Suggestion | WrongAccusation) -> str:
    cards = ", ".join(map(board.edition.short, entry.cards))
    if isinstance(entry, WrongAccusation):
        outcome = "wrong!"
    elif not entry.refuter:
        outcome = "nobody"
    else:
        shown = f": {board.edition.short(entry.shown)}" if entry.shown else ""
        outcome = board.called(entry.refuter) + shown
    return f"{board.suspect(entry.by).badge} {cards} → {outcome}"
