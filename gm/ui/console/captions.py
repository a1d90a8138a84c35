"""What has been said, each line with its speaker; and what is said behind the curtain."""

from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.events import Resize
from textual.widgets import RichLog, Static

from gm.core.line import Line, Manner
from gm.ui.console.palette import FADED, GOLD, INK, RULE, colour
from gm.ui.room.narration import Caption
from gm.ui.room.scene import Drape

SPEAKER_COLUMN = 8
ROOMY = 46
"""Narrower than this, the speaker's name runs into the line."""


class Captions(RichLog, can_focus=False):
    def __init__(self) -> None:
        super().__init__(wrap=True, min_width=1, auto_scroll=False)
        self.captions: list[Caption] = []
        self._drawn = 0
        self._width = 0

    def add(self, caption: Caption) -> None:
        self.captions.append(caption)
        self._draw()
        self.scroll_end(animate=False, immediate=True)

    def on_resize(self, event: Resize) -> None:
        self._draw()
        self.scroll_end(animate=False)

    def _draw(self) -> None:
        """A log keeps lines as they were wrapped, so a new width means writing them all again."""
        width = self.scrollable_content_region.width
        if width <= 0:
            return
        if width != self._width:
            self.clear()
            self._drawn, self._width = 0, width
        for caption in self.captions[self._drawn :]:
            self.write(Text())
            self.write(_drawn(caption, width, self.app.console), width=width)
        self._drawn = len(self.captions)


class Confidences(VerticalScroll, can_focus=False):
    """Holds only what the scene holds, so closing the curtain leaves nothing behind."""

    BORDER_SUBTITLE = "PgUp PgDn scroll"
    _lines: Sequence[Line] = ()

    def compose(self) -> ComposeResult:
        yield Static()

    def show(self, curtain: Drape | None) -> None:
        self.border_title = Text(f"For {curtain.called} only") if curtain else None
        lines, before = curtain.lines if curtain else (), self._lines
        if lines != before:
            self._lines = lines
            self.query_one(Static).update(Text("\n\n".join(line.text for line in lines)))
            (self.scroll_end if before and lines else self.scroll_home)(animate=False)


def _drawn(caption: Caption, width: int, console: Console) -> RenderableType:
    line = caption.line
    if line.manner is Manner.HEADING:
        return Rule(Text(line.text, f"bold {GOLD}"), style=RULE)
    name = "For you" if caption.private else line.speaker
    speaker = Text(name, f"bold {colour(line.tone, GOLD if caption.private else FADED)}")
    aside = line.manner is Manner.SILENT and line.tone is None
    words = Text(line.text, f"italic {FADED}" if aside else INK)
    if width < ROOMY or speaker.cell_len > SPEAKER_COLUMN:
        return Text.assemble(speaker, " ", words)
    speaker.align("right", SPEAKER_COLUMN)
    indent = Text("\n" + " " * (SPEAKER_COLUMN + 1))
    return Text.assemble(speaker, " ", indent.join(words.wrap(console, width - SPEAKER_COLUMN - 1)))
