"""Shows whether the microphone is live, and what it last heard."""

from rich.text import Text
from textual.widgets import Static

from gm.core.text import one_line
from gm.ui.console.palette import FADED, LIVE
from gm.ui.room.scene import Microphone

LONGEST_SHOWN = 32


class MicrophoneLight(Static):
    _heard = ""

    def on_mount(self) -> None:
        self.show(Microphone.OFF, "")

    def show(self, state: Microphone, heard: str) -> None:
        self._heard = one_line(heard) or self._heard
        words = Text(f"“{self._heard}”" if self._heard else "", f"italic {FADED}")
        words.truncate(LONGEST_SHOWN, overflow="ellipsis")
        live = state is Microphone.LIVE
        light = Text(f"{'●' if live else '○'} {state.value}", f"bold {LIVE}" if live else FADED)
        self.update(Text.assemble(words, " ", light))
