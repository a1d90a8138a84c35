"""The ways in which a game can go so that something is never found or concluded.

Trying every combination of branches would take time that doubles with each Choice. So each piece of
evidence instead carries the least that must go wrong for it to be missed, which is seldom much.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import TypeAlias

from gm.games.mystery.scenario import Clue, Scenario

Turn: TypeAlias = tuple[str, str]
"""A question and its answer: ("choice 12", "2"), or (LOSS, "clue 7")."""
Mishap: TypeAlias = frozenset[Turn]
"""Turns that can all come about in one game, since no question has two answers."""
Ways: TypeAlias = frozenset[Mishap]

LOSS = "loss"
NEVER: Ways = frozenset()
ALWAYS: Ways = frozenset({frozenset()})
MOST_WAYS = 2000


class TooTangled(Exception):
    """More turns on the Choices than can be followed."""


def either(*alternatives: Ways) -> Ways:
    every = sorted(NEVER.union(*alternatives), key=len)
    if len(every) > MOST_WAYS:
        raise TooTangled
    least: list[Mishap] = []
    for mishap in every:
        if not any(map(mishap.issuperset, least)):
            least.append(mishap)
    return frozenset(least)


def together(parts: Iterable[Ways]) -> Ways:
    return reduce(_both, sorted(parts, key=len), ALWAYS)


def _both(these: Ways, those: Ways) -> Ways:
    joined = (this | that for this in these for that in those)
    return either(frozenset(mishap for mishap in joined if len(dict(mishap)) == len(mishap)))


def _if(question: str, answers: Iterable[object]) -> Ways:
    return frozenset(frozenset({(question, str(answer))}) for answer in answers)


def ways_to_miss_clues(scenario: Scenario) -> dict[int, Ways]:
    """By the branches taken alone. A clue that nothing leads to is ALWAYS missed."""
    leads: dict[str | int, list[tuple[Clue, Ways]]] = {}
    for clue in scenario.deck.clues:
        for target in clue.leads:
            others = [n for n, b in enumerate(clue.choice, 1) if target not in (b.opens, b.gives)]
            leads.setdefault(target, []).append((clue, _if(f"choice {clue.number}", others)))
    starting = {location.id for location in scenario.cover.locations}
    missed = {clue.number: NEVER if clue.at in starting else ALWAYS for clue in scenario.deck.clues}
    hidden = [clue for clue in scenario.deck.clues if clue.at not in starting]
    while True:
        before = dict(missed)
        for clue in hidden:
            ways_in = leads.get(clue.at or clue.number, ())
            missed[clue.number] = together(either(missed[c.number], off) for c, off in ways_in)
        if missed == before:
            return missed


def ways_to_miss(
    scenario: Scenario,
    clues: dict[int, Ways],
    facts: Iterable[str],
    lost_as: Callable[[Clue], str] | None = None,
) -> dict[str, Ways]:
    """For every conclusion, given these facts, where any one of the things named may be lost."""
    missed = dict.fromkeys(facts, NEVER)
    for clue in scenario.deck.clues:
        lost = _if(LOSS, [lost_as(clue)] if lost_as else [])
        missed[str(clue.number)] = either(clues[clue.number], lost)
    for conclusion in scenario.solution.conclusions:
        routes = ((missed.get(part, ALWAYS) for part in route) for route in conclusion.routes)
        missed[conclusion.id] = together(either(*route) for route in routes)
    return missed


def example(ways: Ways) -> str:
    """The simplest of them, in words."""
    turns = min(map(sorted, ways), key=lambda turns: (len(turns), turns))
    said = (f"{a} is lost" if q == LOSS else f"{q} takes branch {a}" for q, a in turns)
    return f"if {' and '.join(said)}" if turns else "in any game"
