"""A control for the bots: the same mystery and solution, with nothing to find or to hear."""

from msgspec.structs import replace

from gm.games.mystery.scenario import Clue, Scenario

_BLANK = "This card is blank."


def withheld(scenario: Scenario) -> Scenario:
    """The blanks get numbers that the case graph does not know. Each bot keeps its own sheet."""
    unused = max(clue.number for clue in scenario.deck.clues) + 1
    blanks = (Clue(unused + c.number, c.label, _BLANK, _BLANK, c.at) for c in scenario.deck.clues)
    sheets = (
        replace(sheet, facts=tuple(replace(fact, guarded=True) for fact in sheet.facts))
        for sheet in scenario.sheets
    )
    return replace(scenario, deck=replace(scenario.deck, clues=tuple(blanks)), sheets=tuple(sheets))
