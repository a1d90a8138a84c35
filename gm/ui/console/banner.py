"""The top line: title, round, phase, whose turn, and the countdown."""

import math

from rich.table import Table
from rich.text import Text
from textual.widget import Widget

from gm.core.status import Status
from gm.table.countdown import CHIME_AT
from gm.ui.console.palette import ALARM, FADED, GOLD, INK

ROOMY = 100


class Banner(Widget):
    _status: Status | None = None
    _clock = Text()

    def show(self, status: Status) -> None:
        self._status = status
        self.refresh()

    def show_clock(self, left: float | None, *, running: bool) -> None:
        clock = Text()
        if left is not None:
            minutes, seconds = divmod(math.ceil(left), 60)
            style = FADED if not running else ALARM if left <= CHIME_AT else INK
            clock = Text(f"{'' if running else 'held '}{minutes}:{seconds:02}", f"bold {style}")
        if clock != self._clock:
            self._clock = clock
            self.refresh()

    def render(self) -> Table:
        parts = []
        if status := self._status:
            if self.size.width >= ROOMY or not status.round:
                parts.append(Text(status.title.upper(), f"bold {GOLD}"))
            if status.round:
                parts.append(Text(status.progress))
            parts.append(Text(status.phase.capitalize(), "bold"))
            if status.asked and len(status.places) > 1:
                parts.append(Text(f"▸ {', '.join(map(status.called, status.asked))}", GOLD))
        line = Table.grid(expand=True)
        line.add_column(no_wrap=True, ratio=1)
        line.add_column(justify="right", no_wrap=True)
        line.add_row(
            Text.assemble(("  ·  ", FADED)).join(parts or [Text("WHODUNIT", GOLD)]), self._clock
        )
        return line
