"""Turns counts of deals into what a notepad shows."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from gm.core.seat import Seat
from gm.games.clue.deduction.counting import count
from gm.games.clue.deduction.places import card_bits, places_of
from gm.games.clue.evidence import Card, Evidence


class Deduction(Struct, frozen=True):
    """Every deal that agrees with the evidence is taken to be as likely as any other."""

    deals: int
    """0 if the evidence contradicts itself. Then all odds are 0 and nothing is certain."""
    envelope: Mapping[Card, float]
    holders: Mapping[Card, Mapping[Seat, float]]
    """Every card and every seat. The odds are 0.0 only where no deal puts the card."""
    certain: Mapping[Card, Seat | None]
    """The cards that have only one possible place. None is the envelope."""


@lru_cache(maxsize=128)
def deduce(evidence: Evidence) -> Deduction:
    deals, tally = count(*places_of(evidence))
    places = (*evidence.seats, None)
    envelope, holders, certain = {}, {}, {}
    for card, bit in card_bits(evidence).items():
        counts = tally[bit]
        *in_hands, envelope[card] = [ways / deals if ways else 0.0 for ways in counts]
        holders[card] = dict(zip(evidence.seats, in_hands, strict=True))
        if deals and deals in counts:
            certain[card] = places[counts.index(deals)]
    return Deduction(deals, envelope, holders, certain)
