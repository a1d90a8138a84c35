"""The curtain, while it is calling one player to the screen."""

from rich.text import Text
from textual.widgets import Static

from gm.ui.console.messages import Said
from gm.ui.console.palette import GOLD, INK


class Cover(Static):
    def call(self, name: str) -> None:
        self.update(
            Text.assemble(
                ("Everyone but\n\n", INK),
                (f"{name.upper()}\n\n", f"bold {GOLD}"),
                ("look away.\n\n\n", INK),
                (f"{name}: press Enter, click here, or say “open”.", f"italic {INK}"),
            )
        )

    def on_click(self) -> None:
        self.post_message(Said(""))
