"""Chooses the order of dealing. Any order gives the same counts; a good one gives them sooner."""

from collections.abc import Sequence

from gm.games.clue.deduction.places import Cards, Place, each


def dealing_order(places: Sequence[Place], loose: Cards) -> list[Cards]:
    sets = [cards for place in places for cards in (*place.some_of, *place.not_all_of)]
    order = []
    dealt = 0

    def cost(card: Cards) -> int:
        after = dealt | card
        return sum(1 for cards in sets if cards & after and cards & ~after)

    while loose:
        card = min(each(loose), key=cost)
        order.append(card)
        dealt |= card
        loose ^= card
    return order
