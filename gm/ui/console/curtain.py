"""The curtain, while it is calling one player to the screen."""

from rich.text import Text
from textual.widgets import Static

from gm.ui.console.messages import Said
from gm.ui.console.palette import GOLD, INK
from gm.ui.room.scene import Drape


class Cover(Static):
    def call(self, curtain: Drape) -> None:
        self.update(
            Text.assemble(
                ("Everyone but\n\n", INK),
                (f"{curtain.called.upper()}\n\n", f"bold {GOLD}"),
                ("look away.\n\n\n", INK),
                (f"{curtain.seat}: press Enter, click, or say “open”.", f"italic {INK}"),
            )
        )

    def on_click(self) -> None:
        self.post_message(Said(""))
