"""How much a suggestion is likely to tell about the envelope."""

from collections.abc import Iterator, Sequence
from math import log2

from gm.core.seat import Seat
from gm.games.clue.bots.hunches import Odds
from gm.games.clue.evidence import Trio

ROOM_WORTH = 1.3
"""Any suspect or weapon can be asked about anywhere, but news of a room takes a journey."""

Three = tuple[float, float, float]


def promise(cards: Trio, odds: Odds, rivals: Sequence[Seat]) -> float:
    """The bits that the answer should give on whether these cards are in the envelope."""
    suspect, weapon, room = (odds[card].get(None, 0.0) for card in cards)
    doubt = _doubt(suspect, weapon, room)
    return doubt - sum(chance * _doubt(*after) for chance, after in _answers(cards, odds, rivals))


def _answers(cards: Trio, odds: Odds, rivals: Sequence[Seat]) -> Iterator[tuple[float, list[float]]]:
    """Each answer's chance, and the cards' chances of being in the envelope after it.

    The three cards are taken to lie independently.
    """
    places = [odds[card] for card in cards]
    sealed = [place.get(None, 0.0) for place in places]
    # The chance that a card is in none of the hands that have been asked so far.
    unmet = [sum(place.values()) for place in places]

    def answer(ways: list[float], shown: int | None = None) -> tuple[float, list[float]]:
        after = [0.0 if n == shown or not ways[n] else sealed[n] / ways[n] for n in range(3)]
        return ways[0] * ways[1] * ways[2], after

    for rival in rivals:
        held = [place.get(rival, 0.0) for place in places]
        if any(rival in place and len(place) == 1 for place in places):
            break  # It can show the card that it is known to hold, which tells nothing.
        for shown in range(3):
            if held[shown]:
                # With two of the cards, it shows the other one half of the time.
                ways = [held[n] if n == shown else unmet[n] - held[n] / 2 for n in range(3)]
                yield answer(ways, shown)
        unmet = [max(0.0, before - here) for before, here in zip(unmet, held, strict=True)]
    yield answer(unmet)


def _doubt(suspect: float, weapon: float, room: float) -> float:
    return _entropy(suspect) + _entropy(weapon) + ROOM_WORTH * _entropy(room)


def _entropy(chance: float) -> float:
    if not 0 < chance < 1:
        return 0.0
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
