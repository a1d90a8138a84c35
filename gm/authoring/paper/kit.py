"""Fills in a game's template. Every text from the scenario is escaped."""

from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from gm.core.text import paragraphs
from gm.games.clue.house import House
from gm.games.clue.scenario import Edition
from gm.games.mystery.pieces import Entry
from gm.games.mystery.scenario import Scenario

_SIGNATURE = b'<meta name="generator" content="whodunit print">'


def page(scenario: object) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["paragraphs"] = paragraphs
    if isinstance(scenario, Edition):
        return templates.get_template("clue.html").render(
            cover=scenario, corridors=House(scenario).squares, signposts=_signposts(scenario)
        )
    assert isinstance(scenario, Scenario)
    return templates.get_template("mystery.html").render(
        cover=scenario.cover, scenario=scenario, terms_in=partial(_terms_in, scenario)
    )


def is_kit(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE in file.read(500)


def _terms_in(scenario: Scenario, text: str) -> list[Entry]:
    """A glossary would give terms away early, so each is explained where it is met."""
    return [entry for entry in scenario.deck.glossary if entry.is_in(text)]


def _signposts(edition: Edition) -> dict[str, tuple[float, float]]:
    """By room, the row and column of its middle."""
    middles = {}
    for room in edition.rooms:
        rows, columns = zip(*edition.squares_of(room), strict=True)
        middles[room.id] = (sum(rows) / len(rows) + 0.5, sum(columns) / len(columns) + 0.5)
    return middles
