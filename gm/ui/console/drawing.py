"""Draws any game's panels."""

from collections.abc import Iterator, Mapping, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel as Frame
from rich.style import Style
from rich.table import Table
from rich.text import Text

from gm.core.command import Command
from gm.core.panel import Item, Layout, Panel, Section
from gm.core.text import paragraphs
from gm.ui.console.messages import WORDS
from gm.ui.console.palette import FADED, GOLD, INK, RULE, SPENT, colour

CELL_WIDTH = 22

Offered = Mapping[Command, str]


def draw(panel: Panel, offered: Offered, width: int) -> RenderableType:
    if not panel.sections:
        return Text(panel.empty, f"italic {FADED}")
    if panel.layout is Layout.PROSE:
        return Group(*(part for section in panel.sections for part in _prose(section, offered)))
    columns = max(1, (width + 6) // CELL_WIDTH)
    if len(panel.sections) == 4:
        columns = min(columns, 2)
    return _grid(panel.sections, columns, offered, width)


def draw_strip(panel: Panel, width: int, *, compact: bool) -> RenderableType:
    if not compact:
        return _grid(panel.sections, len(panel.sections), {}, width)
    row = Table.grid(expand=True)
    for _ in panel.sections:
        row.add_column(ratio=1, no_wrap=True)
    row.add_row(*(Text.assemble(_title(s), " ", (s.badge, colour(s.tone))) for s in panel.sections))
    return row


def draw_ticker(panel: Panel) -> Text:
    items = (item for section in panel.sections for item in section.items)
    return Text("\n", no_wrap=True, overflow="ellipsis").join(_item(item, {}) for item in items)


def clickable(text: Text, meta: Mapping[str, str]) -> Text:
    text.stylize(Style.from_meta(dict(meta)))
    return text


def _title(section: Section, otherwise: str = INK) -> Text:
    return Text(section.title, f"bold {colour(section.tone, otherwise)}")


def _prose(section: Section, offered: Offered) -> Iterator[RenderableType]:
    yield Text.assemble(_title(section, GOLD), "  ", (section.badge, FADED))
    if section.text:
        yield Text("\n\n".join(paragraphs(section.text)))
    yield from (_item(item, offered) for item in section.items)
    yield Text()


def _grid(sections: Sequence[Section], columns: int, offered: Offered, width: int) -> Table:
    grid = Table.grid()
    for _ in range(columns):
        grid.add_column(width=width // columns)
    for start in range(0, len(sections), columns):
        row = sections[start : start + columns]
        height = 2 + max(len(section.items) + bool(section.text) for section in row)
        grid.add_row(*(_cell(section, offered, height) for section in row))
    return grid


def _cell(section: Section, offered: Offered, height: int) -> Frame:
    lines = [_item(item, offered) for item in section.items]
    if section.text:
        lines.insert(0, Text(section.text, f"bold {INK}" if section.lit else FADED))
    for line in lines:
        line.no_wrap, line.overflow = True, "ellipsis"
    return Frame(
        Group(*lines),
        box=box.HEAVY if section.lit else box.ROUNDED,
        title=_title(section),
        title_align="left",
        subtitle=Text(section.badge, colour(section.tone, FADED)) if section.badge else None,
        subtitle_align="right",
        border_style=colour(section.tone, RULE) if section.lit or section.items else RULE,
        padding=(0, 0) if section.items and not section.text else (0, 1),
        height=height,
    )


def _item(item: Item, offered: Offered) -> Text:
    words = next((offered[command] for command in item.commands if command in offered), None)
    shade = colour(item.tone, INK if words or not (item.commands and offered) else FADED)
    text = Text(item.text, f"strike {SPENT}" if item.spent else shade)
    if item.mark:
        text = Text.assemble(text, " ", (item.mark, f"bold {shade}"))
    return clickable(text, {WORDS: words}) if words else text
