"""Cards, lists and grids that any interface can draw or read aloud."""

from enum import Enum, auto

from msgspec import Struct

from gm.core.command import Command
from gm.core.line import Line
from gm.core.text import paragraphs, stopped


class Item(Struct, frozen=True):
    text: str
    mark: str = ""
    spent: bool = False
    tone: int | None = None
    commands: tuple[Command, ...] = ()
    """Picking the item makes whichever of these is on offer."""


class Section(Struct, frozen=True):
    title: str
    text: str = ""
    items: tuple[Item, ...] = ()
    badge: str = ""
    tone: int | None = None
    lit: bool = False


class Layout(Enum):
    PROSE = auto()
    GRID = auto()
    STRIP = auto()
    """One section for each seat, always in sight."""


class Panel(Struct, frozen=True):
    title: str
    sections: tuple[Section, ...]
    layout: Layout = Layout.PROSE
    empty: str = "Nothing yet."


def read_out(panel: Panel) -> list[Line]:
    """A panel of prose, in words."""
    lines = [
        Line(paragraph)
        for section in panel.sections
        for paragraph in paragraphs(f"{stopped(section.title)} {section.text}")
    ]
    return lines or [Line(panel.empty)]
