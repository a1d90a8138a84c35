"""Builds a seat's page from that seat's view, and finds what a phone has yet to be sent."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import structs

from gm.core.line import Line, Manner
from gm.core.memo import remembers_last
from gm.core.panel import Cell, Layout, Panel, Picture
from gm.core.seat import Seat
from gm.core.text import capitalised, listed
from gm.table.custody import is_for_the_table
from gm.table.table import Table
from gm.ui.phone.messages import Head, Page


def head(table: Table, seat: Seat, name: str, awaited: list[str] | None) -> Head:
    """`awaited` are the people without phones, while the table waits for them to join."""
    status, pending = table.status, table.pending.get(seat)
    in_lobby = status.in_lobby
    question = "Paused." if table.paused else status.question
    if awaited is not None:
        question = f"Waiting for {listed(awaited) if awaited else 'another phone'} to join."
    elif pending and not is_for_the_table(table, seat):
        question = pending.question
    elif in_lobby:
        question = "You are in. Start when everyone is."
    return Head(
        title=status.title,
        called=name if in_lobby else status.called(seat),
        when=" · ".join([status.progress] * bool(status.round) + [capitalised(status.phase)]),
        question=question,
        asked=seat in status.asked and not in_lobby and awaited is None,
        waiting=awaited is not None,
    )


def spotlight(table: Table, seat: Seat) -> Iterator[Line]:
    reminders = table.game.reminders(table.match.view(seat))
    yield from (line for line in reminders if line.manner is Manner.FLEETING)
    if table.status.script and seat in table.status.asked:
        yield table.status.script


def panels(table: Table, seat: Seat) -> Iterator[Panel]:
    for panel in table.panels(seat):
        if panel.layout is Layout.PICTURE:
            yield structs.replace(panel, picture=_in_runs(panel.picture))
        elif panel.layout is not Layout.TICKER:
            yield panel


def changes(before: Page | None, after: Page) -> dict[str, object]:
    if before is None or before.story != after.story:
        return structs.asdict(after)
    changed = {k: new for k, new in structs.asdict(after).items() if new != getattr(before, k)}
    if "panels" in changed:
        changed["panels"] = [p.title if p in before.panels else p for p in after.panels]
    return changed


@remembers_last
def _in_runs(picture: Picture) -> Picture:
    return tuple(map(_row_in_runs, picture))


def _row_in_runs(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Neighbours that differ only in their text travel as one cell."""
    runs = (list(run) for _, run in groupby(row, lambda cell: structs.astuple(cell)[1:]))
    return tuple(structs.replace(run[0], text="".join(cell.text for cell in run)) for run in runs)
