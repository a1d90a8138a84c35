"""The curtain, while it is calling one player to the screen."""

from rich.text import Text
from textual.widgets import Static

from gm.ui.console.messages import Said
from gm.ui.console.palette import palette_of
from gm.ui.room.scene import Drape


class Cover(Static):
    def call(self, curtain: Drape) -> None:
        palette = palette_of(self)
        self.update(
            Text.assemble(
                ("Everyone but\n\n", palette.ink),
                (f"{curtain.called.upper()}\n\n", f"bold {palette.gold}"),
                ("look away.\n\n\n", palette.ink),
                (f"{curtain.seat}: press Enter, click, or say “open”.", f"italic {palette.ink}"),
            )
        )

    def on_click(self) -> None:
        self.post_message(Said(""))
