"""Reads a mystery's folder into a scenario."""

from pathlib import Path

from gm.authoring.references import Sources, faults
from gm.authoring.source import Source, read_text
from gm.core.fault import Fault
from gm.games.mystery.scenario import Cover, Deck, Scenario, Sheets, Solution


def read_scenario(folder: Path) -> Scenario:
    files = Sources(
        cover=Source(folder / "scenario.yaml"),
        sheets=Source(folder / "sheets.spoilers.yaml"),
        deck=Source(folder / "clues.spoilers.yaml"),
        solution=Source(folder / "solution.spoilers.yaml"),
    )
    memories = folder / "memories.spoilers.md"
    scenario = Scenario(
        cover=files.cover.load(Cover),
        sheets=files.sheets.load(Sheets).sheets,
        deck=files.deck.load(Deck),
        solution=files.solution.load(Solution),
        confession=read_text(folder / "confession.spoilers.md").strip(),
        answers=read_text(folder / "answers.spoilers.md").strip(),
        memories=read_text(memories).strip() if memories.exists() else "",
    )
    if found := list(faults(scenario, files)):
        raise Fault("\n".join(found))
    return scenario
