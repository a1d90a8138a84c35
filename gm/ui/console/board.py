"""The panels: a strip of seats, and tabs for the rest."""

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.events import Click
from textual.widget import Widget
from textual.widgets import Static

from gm.core.panel import Layout, Panel
from gm.ui.console.drawing import WORDS, Offered, clickable, draw, draw_strip
from gm.ui.console.messages import Said
from gm.ui.console.palette import FADED, GOLD
from gm.ui.room.scene import Scene

TAB = "tab"


class Seats(Widget):
    _panel: Panel | None = None

    def show(self, scene: Scene) -> None:
        panel = next((panel for panel in scene.panels if panel.layout is Layout.STRIP), None)
        if panel != self._panel:
            self._panel = panel
            self.refresh()

    def render(self) -> RenderableType:
        if not self._panel or not self._panel.sections:
            return ""
        return draw_strip(self._panel, self.size.width, compact=self.size.height < 3)


class Board(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._panels: dict[str, Panel] = {}
        self._offered: Offered = ()
        self._current = ""
        self._focus: str | None = None
        self._drawn: object = None

    def compose(self) -> ComposeResult:
        yield Static(id="tabs")
        with VerticalScroll(id="page", can_focus=False):
            yield Static(id="panel")

    def show(self, scene: Scene) -> None:
        self._panels = {p.title: p for p in scene.panels if p.layout is not Layout.STRIP}
        self._offered = [
            (choice.command, choice.words) for choice in scene.choices if choice.command
        ]
        if scene.focus != self._focus or self._current not in self._panels:
            self._focus = scene.focus
            self.turn_to(scene.focus if scene.focus in self._panels else None)
        self._draw()

    def turn_to(self, title: str | None) -> None:
        self._current = title or next(iter(self._panels), "")
        self.page.scroll_home(animate=False)
        self._draw()

    def turn_page(self) -> None:
        if titles := list(self._panels):
            self.turn_to(titles[(titles.index(self._current) + 1) % len(titles)])

    @property
    def page(self) -> VerticalScroll:
        return self.query_one("#page", VerticalScroll)

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def on_click(self, click: Click) -> None:
        if tab := click.style.meta.get(TAB):
            self.turn_to(tab)
        elif (words := click.style.meta.get(WORDS)) and click.chain == 1:
            self.post_message(Said(words))

    def _draw(self) -> None:
        panel, width = self._panels.get(self._current), self.page.scrollable_content_region.width
        wanted = (panel, tuple(self._panels), self._offered, width)
        if not panel or wanted == self._drawn:
            return
        self._drawn = wanted
        gap = " " * (width > 52)
        tabs = (
            clickable(
                Text(f"{gap}{title}{gap}", f"bold reverse {GOLD}" if p is panel else FADED),
                {TAB: title},
            )
            for title, p in self._panels.items()
        )
        self.query_one("#tabs", Static).update(Text(" ").join(tabs))
        self.query_one("#panel", Static).update(draw(panel, self._offered, max(width, 20)))
