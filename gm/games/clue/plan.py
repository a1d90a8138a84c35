"""The house as a picture, two characters to a square."""

from collections.abc import Iterator
from string import ascii_lowercase

from gm.core.memo import remembers_last
from gm.core.panel import Cell, Ground, Picture
from gm.games.clue import moves
from gm.games.clue.board import Board
from gm.games.clue.facts import Step
from gm.games.clue.house import square_name
from gm.games.clue.scenario import Room, Square

_ARROWS = {(-1, 0): " ▴", (1, 0): " ▾", (0, -1): "◂ ", (0, 1): " ▸"}


@remembers_last
def picture(board: Board) -> Picture:
    moving = board.step is Step.MOVE
    rooms = (
        board.rooms_in_reach() if moving else board.rooms_without_rolling() if board.turn else []
    )
    cells = dict(_corridors(board, set(board.squares_in_reach() if moving else ())))
    for room in board.edition.rooms:
        cells |= _room(board, room, lit=room.id in rooms)
    plan = board.edition.plan
    labels = {(0, c): Cell(f" {ascii_lowercase[c]}") for c in range(len(plan[0]))}
    labels |= {(r, len(row)): Cell(f"{r + 1:>2}") for r, row in enumerate(plan)}
    cells = labels | cells
    return tuple(
        tuple(cells.get((r, c), Cell("  ")) for c in range(len(row) + 1))
        for r, row in enumerate(plan)
    )


def _corridors(board: Board, in_reach: set[Square]) -> Iterator[tuple[Square, Cell]]:
    signs: dict[Square, str] = {}
    for room in board.edition.rooms:
        inside = set(board.edition.squares_of(room))
        for r, c in room.doors:
            ways = (arrow for (dr, dc), arrow in _ARROWS.items() if (r + dr, c + dc) in inside)
            signs[r, c] = next(ways, " +")
    pawns = {board.pieces.get(suspect.id): suspect for suspect in board.edition.suspects}
    for square in board.house.squares:
        if pawn := pawns.get(square):
            moving = pawn.id == board.cast.get(board.mover)
            yield square, Cell(pawn.badge, pawn.tone, Ground.PIECE, centre=moving)
        elif square in in_reach:
            step = (moves.step_to(square_name(square)),)
            yield square, Cell(signs.get(square, " •"), ground=Ground.LIT, commands=step)
        else:
            yield square, Cell(signs.get(square, " ·"), ground=Ground.PATH)


def _room(board: Board, room: Room, *, lit: bool) -> dict[Square, Cell]:
    edition, squares = board.edition, board.edition.squares_of(room)
    ground, go = Ground.LIT if lit else Ground.FLOOR, (moves.go_to(room.id),)
    rows = [[s for s in squares if s[0] == r] for r in sorted({r for r, _ in squares})]
    widest = max(map(len, rows))
    rows = [row for row in rows if len(row) >= widest - 1]

    def written(text: str, *, strong: bool = False) -> list[Cell]:
        text = text.ljust(len(text) + len(text) % 2)
        return [Cell(text[n : n + 2], None, ground, go, strong) for n in range(0, len(text), 2)]

    here = [card for card, place in board.pieces.items() if place == room.id]
    mover = board.cast.get(board.mover)
    pawns = [
        Cell(s.badge, s.tone, Ground.PIECE, go, centre=s.id == mover)
        for s in edition.suspects
        if s.id in here
    ]
    title = room.name if len(room.name) <= 2 * len(rows[0]) else room.name.split()[0]
    lines = [written(title, strong=True), pawns]
    lines += [written(weapon.name.lower()) for weapon in edition.weapons if weapon.id in here]
    if len(lines) > len(rows) and not pawns:
        del lines[1]
    if (extra := len(lines) - len(rows)) > 0:
        lines[-extra - 1 :] = [written(f"+{extra + 1} more")]
    if room.passage and len(lines) < len(rows):
        sign, width = f"» {edition.short(room.passage)}", 2 * len(rows[-1])
        sign = sign if len(sign) <= width else f"{sign[: width - 3]}."
        lines += [[]] * (len(rows) - len(lines) - 1) + [written(sign)]

    cells = dict.fromkeys(squares, Cell("░░" if lit else "  ", None, ground, go))
    for row, line in zip(rows, lines, strict=False):
        cells |= zip(row[max(0, (len(row) - len(line)) // 2) :], line, strict=False)
    return cells
