"""Clue's seats, board, notepad and history."""

from collections.abc import Iterator

from gm.core.panel import Cell, Ground, Item, Layout, Panel, Section
from gm.core.seat import Seat
from gm.core.text import counted
from gm.games.clue import history, notepad, plan
from gm.games.clue.board import Board
from gm.games.clue.facts import Mark
from gm.games.clue.view import View

NAME_WIDTH = 13
_MARKS = {Mark.CROSSED: "✗", Mark.CIRCLED: "◎", Mark.NONE: " "}


def panels(view: View) -> list[Panel]:
    board = view.board
    seats = tuple(_seat(board, seat) for seat in board.seats)
    entries = view.evidence.history[::-1]
    lines = (Item(history.in_short(board, e), tone=board.suspect(e.by).tone) for e in entries)
    told = (
        Section(board.called(e.by), history.in_full(board, e), tone=board.suspect(e.by).tone)
        for e in entries
    )
    private = Panel(
        "Notepad", (), Layout.ASIDE, "Your notepad is private. Type your name to see it."
    )
    return [
        Panel("Seats", seats, Layout.STRIP),
        Panel("Board", (), Layout.PICTURE, picture=plan.picture(board)),
        Panel("Notepad", (), Layout.ASIDE, picture=tuple(_pad(view))) if view.hand else private,
        Panel("History", tuple(told), empty="No suggestions yet."),
        Panel("Latest", (Section("", items=tuple(lines)),), Layout.TICKER),
    ]


def _seat(board: Board, seat: Seat) -> Section:
    player, lit = board.players[seat], seat == board.asked
    if seat not in board.cast:
        return Section(seat, "no character yet", lit=lit)
    name = f"{player.level or 'a'} bot" if player.bot else seat
    cards = counted(board.hand_sizes[seat], "card") if board.hand_sizes else ""
    badge = "out" if seat in board.out else cards
    return Section(board.called(seat), name, badge=badge, tone=board.suspect(seat).tone, lit=lit)


def _pad(view: View) -> Iterator[tuple[Cell, ...]]:
    board = view.board
    suspects = map(board.suspect, board.seats)
    yield (
        Cell(f" {view.help}".ljust(NAME_WIDTH + 1), strong=True),
        *(Cell(suspect.badge, suspect.tone, strong=True) for suspect in suspects),
    )
    starts = {kind[0] for kind in board.edition.deck[1:]}
    for row in notepad.rows(view):
        if row.card in starts:
            yield ()
        name = _MARKS[row.mark] + board.edition.short(row.card)[:NAME_WIDTH].ljust(NAME_WIDTH)
        held, live = row.card in view.hand, not row.is_cleared and row.mark is not Mark.CROSSED
        odds = notepad.percent(row.odds) if row.odds else "hand" if held else ""
        yield (
            Cell(name, ground=Ground.FLOOR if held else Ground.NONE, strong=live),
            *(_box(board, row, seat) for seat in board.seats),
            Cell(odds.rjust(5), strong=row.odds == 1),
        )
    yield (Cell(" ■ has  - hasn't  ? maybe"),)


def _box(board: Board, row: notepad.Row, seat: Seat) -> Cell:
    if row.holder == seat:
        return Cell(" ■", board.suspect(seat).tone)
    if row.holder:
        return Cell("  ")
    return Cell(" -" if seat in row.lacking else " ?" if seat in row.maybe else " ·")
