"""The scenarios that come with Whodunit."""

import os
from pathlib import Path

from gm.authoring.reader import COVER, read_cover
from gm.core.fault import Fault
from gm.core.text import listed
from gm.games.mystery.scenario import Cover

_PACKAGE = Path(__file__).parents[1]


def folders() -> dict[str, Path]:
    """By id. A wheel carries them inside the package, and a checkout beside it."""
    inside = _PACKAGE / "scenarios"
    shelf = inside if inside.is_dir() else _PACKAGE.parent / "scenarios"
    return {cover.parent.name: cover.parent for cover in sorted(shelf.glob(f"*/{COVER}"))}


def covers() -> list[Cover]:
    return sorted(map(read_cover, folders().values()), key=lambda c: (c.episode or 99, c.id))


def find(name: str) -> Path:
    """The folder that an id or a path means."""
    shipped = folders()
    if name in shipped:
        return shipped[name]
    if name and os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on an overlong name.
        return Path(name)
    known = listed(shipped, "or")
    raise Fault(f"There is no scenario called “{name[:200]}”. Give a folder, or an id: {known}.")
