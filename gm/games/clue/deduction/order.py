"""Chooses the order of dealing. Any order gives the same counts; a good one gives them sooner."""

from collections.abc import Sequence

from gm.games.clue.deduction.places import Cards, Place, each

# A half-dealt set can double the states, which must remember whether it is satisfied. A card that
# many places may take also spreads them, but less. The weights were tuned on simulated games.
_OPENS_A_SET = 5
_CONTINUES_A_SET = -1
_CLOSES_A_SET = -5
_EACH_TAKER = 1


def dealing_order(places: Sequence[Place], loose: Cards) -> list[Cards]:
    """Greedily, the card that costs least."""
    sets = [cards for place in places for cards in place.some_of]
    costs = dict.fromkeys(each(loose), 0)
    for place in places:
        for card in each(place.allowed):
            costs[card] += _EACH_TAKER
    for cards in sets:
        for card in each(cards):
            costs[card] += _OPENS_A_SET

    order = []
    while costs:
        dealt = min(costs, key=costs.__getitem__)
        order.append(dealt)
        del costs[dealt]
        for cards in sets:
            if cards & dealt:
                was = _CONTINUES_A_SET if cards & ~loose else _OPENS_A_SET
                rest = cards & loose & ~dealt
                now = _CLOSES_A_SET if rest.bit_count() == 1 else _CONTINUES_A_SET
                if now != was:
                    for card in each(rest):
                        costs[card] += now - was
        loose ^= dealt
    return order
