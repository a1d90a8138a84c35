"""What has been said, each line with its speaker."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text
from textual.events import Resize
from textual.widgets import RichLog

from gm.core.line import Manner
from gm.ui.console.palette import FADED, GOLD, INK, RULE, colour
from gm.ui.room.narration import Caption

SPEAKER_COLUMN = 9
ROOMY = 48
"""Narrower than this, the speaker's name runs into the line."""


class Captions(RichLog, can_focus=False):
    def __init__(self, id: str) -> None:
        super().__init__(id=id, wrap=True, min_width=1, auto_scroll=False)
        self.captions: list[Caption] = []
        self._drawn = 0
        self._drawn_at = 0

    def add(self, caption: Caption) -> None:
        self.captions.append(caption)
        self._draw()
        self.scroll_end(animate=False)

    def replace(self, captions: Iterable[Caption]) -> None:
        """Shows these alone, from the first that is new."""
        captions = list(captions)
        if captions[: len(self.captions)] != self.captions:
            self._drawn_at = 0
        top = len(self.lines) if self._drawn_at else 0
        if captions != self.captions:
            self.captions = captions
            self._draw()
            self.scroll_to(y=top, animate=False)

    def on_resize(self, event: Resize) -> None:
        at_end = self.is_vertical_scroll_end and self._drawn > 0
        self._draw()
        if at_end or self.id == "captions":
            self.scroll_end(animate=False)

    def _draw(self) -> None:
        """A log keeps lines as they were wrapped, so a new width means writing them all again."""
        width = self.scrollable_content_region.width
        if not self.captions or (width > 0 and width != self._drawn_at):
            self.clear()
            self._drawn, self._drawn_at = 0, max(width, 0)
        if width > 0:
            for n in range(self._drawn, len(self.captions)):
                if n:
                    self.write(Text())
                self.write(_drawn(self.captions[n], width), width=width)
            self._drawn = len(self.captions)


def _drawn(caption: Caption, width: int) -> RenderableType:
    line = caption.line
    if line.manner is Manner.HEADING:
        return Rule(Text(line.text, f"bold {GOLD}"), style=RULE)
    name = "For you" if caption.private else line.speaker
    speaker = Text(name, f"bold {colour(line.tone, GOLD if caption.private else FADED)}")
    aside = line.manner is Manner.SILENT and line.tone is None
    words = Text(line.text, f"italic {FADED}" if aside else INK)
    if width < ROOMY:
        return Text.assemble(speaker, " ", words)
    row = Table.grid(padding=(0, 1), expand=True)
    row.add_column(width=SPEAKER_COLUMN - 1, justify="right", overflow="fold")
    row.add_column(ratio=1, overflow="fold")
    row.add_row(speaker, words)
    return row
