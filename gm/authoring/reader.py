"""Reads a scenario's folder, whichever game it is for."""

from gm.authoring.draft import Draft
from gm.authoring.editions import read_edition
from gm.authoring.finding import Unreadable
from gm.authoring.folder import COVER, Folder
from gm.authoring.references import loose_ends
from gm.authoring.source import Source
from gm.games.clue.scenario import Edition
from gm.games.mystery.scenario import Scenario

FORMAT = 2


def read_scenario(folder: Folder) -> Scenario | Edition:
    """Raises Unreadable, unless it can be played."""
    cover = read_cover(folder)
    if cover.says("game") == "clue":
        return read_edition(folder, cover)
    draft = Draft.of(folder, cover)
    if found := list(loose_ends(draft)):
        raise Unreadable(found)
    return draft.scenario


def read_cover(folder: Folder) -> Source:
    cover = Source(folder, COVER)
    if (number := cover.says("format")).isdecimal() and float(number) > FORMAT:
        fix = f"Upgrade Whodunit, or write format: {FORMAT}."
        raise Unreadable([cover.fault(("format",), f"this format is too new for me. {fix}")])
    if cover.says("game") not in ("mystery", "clue"):
        raise Unreadable([cover.fault(("game",), "write “game: mystery” or “game: clue”.")])
    return cover
