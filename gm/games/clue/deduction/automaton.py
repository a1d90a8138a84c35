"""Compiles one place's limits into the smallest automaton that takes or leaves each card in turn.

Two ways of starting a hand are one state if they can be finished in the same ways, and a start
that cannot be finished is no state at all. That keeps the count over all places small.
"""

from collections.abc import Sequence
from typing import TypeAlias

from gm.games.clue.deduction.elimination import Contradiction
from gm.games.clue.deduction.places import Cards, Place

STUCK = -1

Step: TypeAlias = list[tuple[int, int]]
"""For each state, numbered from 0: the next state on leaving the card, and on taking it."""


def automaton(place: Place, order: Sequence[Cards]) -> dict[Cards, Step]:
    """A step for each card that the place is allowed. It starts and ends in state 0."""
    # A need is the number of free slots, above a bit for each set that is not yet satisfied.
    sets = [*place.some_of, *place.not_all_of]
    slot = 1 << len(sets)
    some_of = (1 << len(place.some_of)) - 1
    start = place.size * slot + slot - 1

    needs = {start}
    to_come = place.allowed
    layers = []
    for card in order:
        if not card & to_come:
            continue
        to_come ^= card
        named = overdue = 0
        for index, cards in enumerate(sets):
            if cards & card:
                named |= 1 << index
                if not cards & to_come:
                    overdue |= 1 << index
        on_leaving, on_taking = ~(named & ~some_of), ~(named & some_of)
        too_many = (to_come.bit_count() + 1) * slot
        moves = [(need, need & on_leaving, (need & on_taking) - slot) for need in needs]
        layers.append((card, moves))
        needs = {
            need
            for _, left, taken in moves
            for need in (left, taken)
            if 0 <= need < too_many and not need & overdue
        }

    steps = {}
    states = {0: 0}
    for card, moves in reversed(layers):
        futures: dict[tuple[int, int], int] = {}
        earlier = {}
        for need, left, taken in moves:
            future = states.get(left, STUCK), states.get(taken, STUCK)
            if future != (STUCK, STUCK):
                earlier[need] = futures.setdefault(future, len(futures))
        steps[card] = list(futures)
        states = earlier
    if start not in states:
        raise Contradiction
    return steps
