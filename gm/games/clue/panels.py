"""Clue's seats, board, hand, notepad and history."""

from collections.abc import Iterator

from gm.core.command import Command
from gm.core.panel import Cell, Ground, Item, Layout, Panel, Section
from gm.core.seat import Seat
from gm.core.text import counted
from gm.games.clue import history, notepad, plan
from gm.games.clue.board import Board
from gm.games.clue.facts import Mark
from gm.games.clue.view import View

NAME_WIDTH = 13
_MARKS = {Mark.CROSSED: "✗", Mark.CIRCLED: "◎", Mark.NONE: " "}
_NEXT_MARKS = {Mark.NONE: "cross", Mark.CROSSED: "circle", Mark.CIRCLED: "unmark"}


def panels(view: View) -> list[Panel]:
    picture = Panel("Board", (), Layout.PICTURE, picture=plan.picture(view.board))
    return [seats(view.board), picture, *private(view), *past(view)]


def seats(board: Board) -> Panel:
    return Panel("Seats", tuple(_seat(board, seat) for seat in board.seats), Layout.STRIP)


def private(view: View) -> Iterator[Panel]:
    is_dealt = view.seat and view.board.hand_sizes
    hint = "Your notepad is private. Type your name to see it."
    yield Panel("Notepad", (), Layout.ASIDE, hint, tuple(_pad(view)) if is_dealt else ())
    if view.hand:
        yield _hand(view)


def past(view: View) -> Iterator[Panel]:
    """With a box, the entries are numbered, so that they can be corrected."""
    board, told, lines = view.board, list[Section](), list[Item]()
    for n, entry in reversed(list(enumerate(view.evidence.history, 1))):
        number, tone = f"{n}. " * board.is_boxed, board.suspect(entry.by).tone
        title = number + board.called(entry.by)
        told.append(Section(title, history.in_full(board, entry), tone=tone))
        lines.append(Item(number + history.in_short(board, entry), tone=tone))
    yield Panel("History", tuple(told), empty="No suggestions yet.")
    yield Panel("Latest", (Section("", items=tuple(lines)),), Layout.TICKER)


def _seat(board: Board, seat: Seat) -> Section:
    player, lit = board.players[seat], seat == board.asked
    if seat not in board.cast:
        return Section(player.name, "no character yet", lit=lit)
    name = f"{player.level or 'a'} bot" if player.bot else player.name
    cards = counted(board.hand_sizes[seat], "card") if board.hand_sizes else ""
    badge = "out" if seat in board.out else cards
    return Section(board.called(seat), name, badge=badge, tone=board.suspect(seat).tone, lit=lit)


def _hand(view: View) -> Panel:
    edition = view.board.edition
    kinds = zip(("Suspect", "Weapon", "Room"), edition.deck, strict=True)
    tones = {suspect.id: suspect.tone for suspect in edition.suspects}
    cards = (
        Section(edition.thing(card).name, kind, tone=tones.get(card), lit=card in view.showable)
        for kind, deck in kinds
        for card in deck
        if card in view.hand
    )
    return Panel("Hand", tuple(cards), Layout.GRID)


def _pad(view: View) -> Iterator[tuple[Cell, ...]]:
    board = view.board
    suspects = map(board.suspect, board.seats)
    yield (
        Cell(f" {view.help}".ljust(NAME_WIDTH + 1), strong=True),
        *(Cell(s.badge, s.tone, strong=True, meaning=s.called) for s in suspects),
    )
    starts = {kind[0] for kind in board.edition.deck[1:]}
    for row in notepad.rows(view):
        if row.card in starts:
            yield ()
        name = _MARKS[row.mark] + board.edition.short(row.card)[:NAME_WIDTH].ljust(NAME_WIDTH)
        held, live = row.card in view.hand, not row.is_cleared and row.mark is not Mark.CROSSED
        odds = notepad.percent(row.odds) if row.odds else "hand" if held else ""
        ground = Ground.FLOOR if held else Ground.NONE
        mark_next = Command(_NEXT_MARKS[row.mark], {"card": row.card})
        yield (
            Cell(name, None, ground, (mark_next,), live, meaning=_in_words(board, row)),
            *(_box(board, row, seat) for seat in board.seats),
            Cell(odds.rjust(5), strong=row.odds == 1),
        )
    yield (Cell(" ■ has  - hasn't  ? maybe"),)


def _in_words(board: Board, row: notepad.Row) -> str:
    name = board.edition.short(row.card)
    return name if row.mark is Mark.NONE else f"{name}, {row.mark}"


def _box(board: Board, row: notepad.Row, seat: Seat) -> Cell:
    if row.holder == seat:
        return Cell(" ■", board.suspect(seat).tone, meaning="has")
    if row.holder:
        return Cell("  ")
    if seat in row.lacking:
        return Cell(" -", meaning="hasn't")
    return Cell(" ?", meaning="maybe") if seat in row.maybe else Cell(" ·", meaning="unknown")
