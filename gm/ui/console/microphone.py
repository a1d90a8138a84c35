"""Shows whether the microphone is live, and what it last heard."""

from rich.text import Text
from textual.widgets import Static

from gm.core.text import one_line
from gm.ui.console.palette import palette_of
from gm.ui.room.scene import Microphone

LONGEST_SHOWN = 32


class MicrophoneLight(Static):
    _state = Microphone.OFF
    _heard = Text()

    def on_mount(self) -> None:
        self._draw()

    def repaint(self) -> None:
        self._heard = Text()
        self._draw()

    def show_state(self, state: Microphone) -> None:
        self._state = state
        self._draw()

    def show_heard(self, words: str, *, heeded: bool) -> None:
        """What the host let pass is in brackets, so that a player can see why nothing happened."""
        palette = palette_of(self)
        shown = Text(one_line(words), f"italic {palette.ink if heeded else palette.faded}")
        shown.truncate(LONGEST_SHOWN, overflow="ellipsis")
        opening, closing = "“”" if heeded else "()"
        self._heard = Text.assemble(opening, shown, closing, style=palette.faded)
        self._draw()

    def _draw(self) -> None:
        live, palette = self._state.is_live, palette_of(self)
        light = Text(
            f"{'●' if live else '○'} {self._state.value}",
            f"bold {palette.live}" if live else palette.faded,
        )
        self.update(Text.assemble(self._heard, " ", light))
