"""The exact odds, tilted by what rivals chose to suggest. A hunch never rules anything out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from gm.core.seat import Seat
from gm.games.clue.deduction import Deduction, deduce
from gm.games.clue.evidence import Card, Evidence, Suggestion

Odds: TypeAlias = dict[Card, dict[Seat | None, float]]
"""For each card, the chance of each place that it may be in. None is the envelope."""

Tell: TypeAlias = tuple[Card, Seat | None, float]
"""A factor on the odds that a card is in a place."""

OWN_CARD = 0.12
"""How readily a rival names a suspect or weapon that it holds, next to one that it lacks."""
OWN_ROOM = 0.25
STILL_ASKING = 0.15
"""For each earlier suggestion of a rival's, what its naming a card adds to the envelope's odds."""
ASKED_AGAIN = 0.4
DROPPED = 1.3
_BALANCINGS = 12


@lru_cache(maxsize=16)
def hunches(evidence: Evidence) -> Odds:
    exact = deduce(evidence)
    odds: Odds = {}
    for card, holders in exact.holders.items():
        places = (*holders.items(), (None, exact.envelope[card]))
        odds[card] = {place: chance for place, chance in places if chance}
    for rival in evidence.seats:
        if rival != evidence.me:
            for card, place, factor in _tells(rival, evidence, exact):
                if place in odds[card]:
                    odds[card][place] *= factor
    _balance(odds, evidence)
    return odds


def _tells(rival: Seat, evidence: Evidence, exact: Deduction) -> Iterator[Tell]:
    asked = [e for e in evidence.history if isinstance(e, Suggestion) and e.by == rival]
    last_named = {card: n for n, entry in enumerate(asked) for card in entry.cards}
    rooms = evidence.deck[-1]
    bluffs = sum(exact.certain.get(card) == rival for card in last_named if card not in rooms)
    # Each bluff that comes to light makes the rival's word worth less.
    trust = 1 / (1 + 2 * bluffs)
    for card, n in last_named.items():
        yield card, rival, (OWN_ROOM if card in rooms else OWN_CARD) ** trust
        yield card, None, (1 + STILL_ASKING * n) ** trust
    for n, entry in enumerate(asked[:-1]):
        if entry.refuter is not None:
            for card in entry.cards:
                factor = ASKED_AGAIN if last_named[card] > n else DROPPED
                yield card, entry.refuter, factor**trust


def _balance(odds: Odds, evidence: Evidence) -> None:
    """Scales by turns until hands have their sizes, the envelope one of a kind, and cards a place."""
    quotas: list[tuple[Seat | None, int, list[dict[Seat | None, float]]]] = []
    for seat, size in zip(evidence.seats, evidence.hand_sizes, strict=True):
        quotas.append((seat, size, [places for places in odds.values() if seat in places]))
    for kind in evidence.deck:
        quotas.append((None, 1, [odds[card] for card in kind if None in odds[card]]))
    for _ in range(_BALANCINGS):
        for place, size, cards in quotas:
            total = sum(places[place] for places in cards)
            for places in cards:
                places[place] *= size / total
        for places in odds.values():
            total = sum(places.values())
            for place in places:
                places[place] /= total
