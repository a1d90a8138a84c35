"""The scenarios that come with Whodunit."""

import os
from pathlib import Path

from gm.authoring.cache import remembered
from gm.core.fault import Fault
from gm.core.text import listed
from gm.games.mystery.scenario import Cover, Scenario

_PACKAGE = Path(__file__).parents[1]


def folders() -> dict[str, Path]:
    """By id. A wheel carries them inside the package, and a checkout beside it."""
    inside = _PACKAGE / "scenarios"
    shelf = inside if inside.is_dir() else _PACKAGE.parent / "scenarios"
    return {cover.parent.name: cover.parent for cover in sorted(shelf.glob("*/scenario.yaml"))}


def covers() -> list[Cover]:
    found = (_scenario_in(folder).cover for folder in folders().values())
    return sorted(found, key=lambda cover: (cover.episode or 99, cover.id))


def load(name: str) -> Scenario:
    """By its id, or from a folder."""
    return _scenario_in(_find(name))


def _scenario_in(folder: Path) -> Scenario:
    def read() -> Scenario:
        from gm.authoring.reader import read_scenario

        return read_scenario(folder)

    return remembered(folder, Scenario, read)


def _find(name: str) -> Path:
    shipped = folders()
    if name in shipped:
        return shipped[name]
    if name and os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on an overlong name.
        return Path(name)
    known = listed(shipped, "or")
    raise Fault(f"There is no scenario called “{name[:200]}”. Give a folder, or an id: {known}.")
