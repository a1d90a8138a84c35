"""The top line: title, round, phase, whose turn, and the countdown."""

import math

from rich.table import Table
from rich.text import Text
from textual.widget import Widget

from gm.core.status import Status
from gm.table.countdown import CHIME_AT
from gm.ui.console.palette import palette_of

ROOMY = 100


class Banner(Widget):
    _status: Status | None = None
    _clock = Text()

    def show(self, status: Status) -> None:
        self._status = status
        self.refresh()

    def show_clock(self, left: float | None, *, running: bool) -> None:
        clock, palette = Text(), palette_of(self)
        if left is not None:
            minutes, seconds = divmod(math.ceil(left), 60)
            if not running:
                note, style = "held ", palette.faded
            else:
                note, style = ("hurry ", palette.alarm) if left <= CHIME_AT else ("", palette.ink)
            clock = Text(f"{note}{minutes}:{seconds:02}", f"bold {style}")
        if clock != self._clock:
            self._clock = clock
            self.refresh()

    def render(self) -> Table:
        parts, palette = [], palette_of(self)
        if status := self._status:
            if self.size.width >= ROOMY or not status.round:
                parts.append(Text(status.title.upper(), f"bold {palette.gold}"))
            if status.round:
                parts.append(Text(status.progress))
            parts.append(Text(status.phase.capitalize(), "bold"))
            if status.asked and len(status.places) > 1:
                parts.append(Text(f"▸ {', '.join(map(status.called, status.asked))}", palette.gold))
        line = Table.grid(expand=True)
        line.add_column(no_wrap=True, ratio=1)
        line.add_column(justify="right", no_wrap=True)
        line.add_row(
            Text.assemble(("  ·  ", palette.faded)).join(parts or [Text("WHODUNIT", palette.gold)]),
            self._clock,
        )
        return line
