"""Proves that the events form no cycle, and that there is always something left to search."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from gm.authoring.draft import Draft
from gm.authoring.finding import Finding
from gm.core.text import counted
from gm.games.mystery.scenario import Clue, Scenario


def dead_ends(draft: Draft) -> Iterator[Finding]:
    scenario, clues = draft.scenario, draft.scenario.deck.clues
    behind: dict[str | int, list[Clue]] = defaultdict(list)
    """The clues that opening a location, or giving a card, brings into play."""
    for clue in clues:
        behind[clue.at or clue.number].append(clue)
    graph = {c.number: [x.number for lead in c.leads for x in behind[lead]] for c in clues}
    try:
        deepest_first = list(TopologicalSorter(graph).static_order())
    except CycleError as cycle:
        numbers = cycle.args[1]
        n = next(n for n, clue in enumerate(clues) if clue.number == min(numbers))
        message = "this clue's event leads back to it. Point the event somewhere else."
        yield draft.deck.fault(("clues", n), message, f"(The cycle: {numbers[::-1]}.)")
        return
    wanted = scenario.cover.rounds * len(scenario.cover.characters)
    if (short := wanted - _fewest_searches(scenario, behind, deepest_first)) > 0:
        fix = f"Add {counted(short, 'clue')} to the starting map, or have fewer rounds."
        yield draft.cover.fault(("rounds",), f"someone may be left with nothing to search. {fix}")


def _fewest_searches(
    scenario: Scenario, behind: dict[str | int, list[Clue]], deepest_first: list[int]
) -> int:
    """Someone passes only in a round that begins with fewer cards than players. At worst, those
    few are the cards that would open the most, and every Choice has opened the least.

    A place that several cards open is credited to one of them, so this never counts too many.
    """
    by_number = {clue.number: clue for clue in scenario.deck.clues}
    surest_last = sorted(by_number.values(), key=lambda clue: not clue.choice)
    opener = {lead: clue.number for clue in surest_last for lead in clue.leads}
    gains: dict[int, int] = {}

    def gain(clue: Clue, *leads: str | int | None) -> int:
        cards = (c for lead in leads if lead and opener[lead] == clue.number for c in behind[lead])
        return sum(bool(card.at) + gains[card.number] for card in cards)

    for clue in map(by_number.__getitem__, deepest_first):
        branches = [gain(clue, branch.opens, branch.gives) for branch in clue.choice]
        searched_at_once = bool(clue.further and behind[clue.further])
        gains[clue.number] = min(branches or [gain(clue, *clue.leads) - searched_at_once])
    starting = [gains[c.number] for place in scenario.cover.locations for c in behind[place.id]]
    held_back = sorted(starting, reverse=True)[: len(scenario.cover.characters) - 1]
    return len(starting) + sum(starting) - sum(gain for gain in held_back if gain > 0)
