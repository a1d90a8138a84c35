"""The bottom line: each key with what it does, and a click does it too."""

from rich.text import Text
from textual.binding import Binding
from textual.events import Click
from textual.widgets import Static

from gm.ui.console.drawing import clickable
from gm.ui.console.palette import FADED, GOLD

ACTION = "action"
KEYS = (
    Binding("f1", "say('help')", "Help"),
    Binding("f2", "turn_page", "Tabs"),
    Binding("f3", "say('my clues')", "Mine"),
    Binding("f4", "say('pause')", "Pause"),
    Binding("f5", "say('repeat')", "Repeat"),
    Binding("f6", "say('more time')", "+1 min"),
    Binding("f7", "say('undo')", "Undo"),
    Binding("escape", "skip", "Skip", key_display="Esc"),
    Binding("ctrl+q", "quit", "Quit", key_display="^Q", priority=True),
    # These come last, since 80 columns have no room for them.
    Binding("f8", "push_to_talk", "Talk"),
    Binding("f9", "say('phones')", "Phones"),
    Binding("shift+tab", "turn_page", show=False, priority=True),
    Binding("pageup", "review(-1)", show=False),
    Binding("pagedown", "review(1)", show=False),
    Binding("shift+up", "scroll_panel(-1)", show=False),
    Binding("shift+down", "scroll_panel(1)", show=False),
)


class Keys(Static):
    """Textual's own footer is a widget for each key, which costs a tenth of a second to start."""

    def __init__(self) -> None:
        super().__init__(Text(" ").join(_key(binding) for binding in KEYS if binding.show))

    async def on_click(self, click: Click) -> None:
        if action := click.style.meta.get(ACTION):
            await self.app.run_action(action)


def _key(binding: Binding) -> Text:
    name = binding.key_display or binding.key.upper()
    text = Text.assemble((name, f"bold {GOLD}"), " ", (binding.description, FADED))
    return clickable(text, {ACTION: binding.action})
