"""Reads a scenario's folder, whichever game it is for."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from gm.authoring.editions import read_edition
from gm.authoring.references import Sources, faults
from gm.authoring.source import Source, read_text
from gm.core.fault import Fault
from gm.games.clue.scenario import Edition
from gm.games.mystery.scenario import Cover, Deck, Scenario, Sheets, Solution


class _Kind(Struct):
    format: Literal[1, 2]
    game: Literal["mystery", "clue"]


def read_scenario(folder: Path) -> Scenario | Edition:
    cover = Source(folder / "scenario.yaml")
    read = read_edition if cover.load(_Kind).game == "clue" else _read_mystery
    return read(folder, cover)


def _read_mystery(folder: Path, cover: Source) -> Scenario:
    files = Sources(
        cover=cover,
        sheets=Source(folder / "sheets.spoilers.yaml"),
        deck=Source(folder / "clues.spoilers.yaml"),
        solution=Source(folder / "solution.spoilers.yaml"),
    )
    memories, previously = folder / "memories.spoilers.md", folder / "previously.spoilers.md"
    scenario = Scenario(
        cover=files.cover.load(Cover),
        sheets=files.sheets.load(Sheets).sheets,
        deck=files.deck.load(Deck),
        solution=files.solution.load(Solution),
        confession=read_text(folder / "confession.spoilers.md").strip(),
        answers=read_text(folder / "answers.spoilers.md").strip(),
        memories=read_text(memories).strip() if memories.exists() else "",
        previously=read_text(previously).strip() if previously.exists() else "",
    )
    if found := list(faults(scenario, files)):
        raise Fault("\n".join(found))
    return scenario
