"""Ways for a test to sit down and play."""

from functools import cache
from pathlib import Path

from gm.authoring.folder import Folder
from gm.authoring.reader import read_scenario

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
TEAPOT = FIXTURES / "format-1" / "teapot"
STAR = FIXTURES / "format-2" / "star"
"""Alice, Oliver, Nora and Victor, who all lie about their evenings. Nora did it."""


@cache
def scenario_in(folder):
    return read_scenario(Folder.at(folder))
