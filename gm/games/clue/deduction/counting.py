"""Counts deals by running every place's automaton at once, with one place taking each card.

A state of the whole table is one integer, with a field for each automaton. Part-deals that reach
the same state are counted together.
"""

from collections.abc import Sequence
from itertools import repeat
from operator import mul
from typing import NamedTuple, TypeAlias

from gm.games.clue.deduction.automaton import STUCK, automaton
from gm.games.clue.deduction.elimination import Contradiction, eliminate
from gm.games.clue.deduction.order import dealing_order
from gm.games.clue.deduction.places import Cards, Place, each

Tally: TypeAlias = dict[Cards, list[int]]
"""For each card, the number of deals that put it in each place."""


class _Taker(NamedTuple):
    """A place that may take a card, and what its choice adds to the table's state."""

    place: int
    field: int
    leave: dict[int, int]
    take_instead: dict[int, int]


def count(places: Sequence[Place], deck: Cards) -> tuple[int, Tally]:
    """The number of deals, and where they put each card. The places are used up."""
    tally = {card: [0] * len(places) for card in each(deck)}
    try:
        held, loose = eliminate(places, deck)
        turns = _turns(places, loose)
    except Contradiction:
        return 0, tally

    ways_in = {0: 1}
    layers = []
    for card, takers in turns.items():
        moves = _moves(list(ways_in), takers)
        layers.append((card, ways_in, moves))
        reached: dict[int, int] = {}
        for targets in moves.values():
            for target, ways in zip(targets, ways_in.values(), strict=True):
                if target >= 0:
                    reached[target] = reached.get(target, 0) + ways
        ways_in = reached
    deals = ways_in.get(0, 0)

    # The deals that make a move are the ways to reach it times the ways to finish after it.
    ways_out = {0: 1}
    for card, ways_in, moves in reversed(layers):
        columns = []
        for place, targets in moves.items():
            finishes = list(map(ways_out.get, targets, repeat(0)))
            tally[card][place] = sum(map(mul, ways_in.values(), finishes))
            columns.append(finishes)
        ways_out = dict(zip(ways_in, map(sum, zip(*columns, strict=True)), strict=True))
    for place, cards in enumerate(held):
        for card in each(cards):
            tally[card][place] = deals
    return deals, tally


def possible(places: Sequence[Place], deck: Cards) -> bool:
    """Whether there is any deal. It stops at the first, so is quicker than counting."""
    try:
        _, loose = eliminate(places, deck)
        turns = list(_turns(places, loose).values())
    except Contradiction:
        return False
    untried = [(0, 0)]
    seen: set[tuple[int, int]] = set()
    while untried:
        dealt, state = untried.pop()
        if dealt == len(turns):
            return True
        for (target,) in _moves([state], turns[dealt]).values():
            if target >= 0 and (step := (dealt + 1, target)) not in seen:
                seen.add(step)
                untried.append(step)
    return False


def _turns(places: Sequence[Place], loose: Cards) -> dict[Cards, list[_Taker]]:
    """The loose cards in the order of dealing, each with the places that may take it."""
    order = dealing_order(places, loose)
    automata = [automaton(place, order) for place in places]
    most_states = max((len(step) for steps in automata for step in steps.values()), default=0)
    width = most_states.bit_length()
    # Outweighs all the fields, so that one stuck automaton makes the whole state negative.
    stuck = -1 << width * len(places)
    turns: dict[Cards, list[_Taker]] = {card: [] for card in order}
    for place, steps in enumerate(automata):
        shift = place * width
        field = ((1 << width) - 1) << shift
        for card, step in steps.items():
            leave, take_instead = {}, {}
            for state, (left, taken) in enumerate(step):
                state <<= shift
                left = stuck if left == STUCK else left << shift
                taken = stuck if taken == STUCK else taken << shift
                leave[state] = left - state
                take_instead[state] = taken - left
            turns[card].append(_Taker(place, field, leave, take_instead))
    return turns


def _moves(states: list[int], takers: list[_Taker]) -> dict[int, list[int]]:
    """For each place, what each state becomes if that place takes the card: negative if stuck."""
    untaken = states
    for _, field, leave, _ in takers:
        untaken = [state + leave[state & field] for state in untaken]
    return {
        place: [rest + take[state & field] for state, rest in zip(states, untaken, strict=True)]
        for place, field, _, take in takers
    }
