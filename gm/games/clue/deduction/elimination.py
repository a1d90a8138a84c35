"""Places the cards that a player with a pencil could, so that less is left to count."""

from collections.abc import Sequence

from gm.games.clue.deduction.places import Cards, Place


class Contradiction(Exception):
    """No deal keeps to the limits."""


def eliminate(places: Sequence[Place], loose: Cards) -> tuple[list[Cards], Cards]:
    """The cards that each place must hold, and those still loose.

    The places are narrowed to describe the loose cards alone.
    """
    if sum(place.size for place in places) != loose.bit_count():
        raise Contradiction
    held = [0] * len(places)
    progress = True
    while progress:
        progress = False
        once = twice = 0
        for place in places:
            twice |= once & place.allowed
            once |= place.allowed
        if loose & ~once:
            raise Contradiction
        for index, place in enumerate(places):
            before = place.allowed
            place.allowed &= loose
            if forced := _forced(place) | (place.allowed & ~twice):
                _give(place, forced)
                held[index] |= forced
                loose ^= forced
            _narrow(place)
            progress |= place.allowed != before
    for place in places:
        place.some_of = _strongest([cards & place.allowed for cards in place.some_of])
        place.not_all_of = _strongest([c for c in place.not_all_of if not c & ~place.allowed])
    return held, loose


def _forced(place: Place) -> Cards:
    spare = place.allowed.bit_count() - place.size
    if spare < 0:
        raise Contradiction
    forced = 0 if spare else place.allowed
    for cards in place.some_of:
        cards &= place.allowed
        if not cards:
            raise Contradiction
        if cards.bit_count() == 1:
            forced |= cards
    return forced


def _give(place: Place, given: Cards) -> None:
    place.size -= given.bit_count()
    place.allowed ^= given
    place.some_of = [cards for cards in place.some_of if not cards & given]
    place.not_all_of = [cards & ~given for cards in place.not_all_of]
    if place.size < 0 or 0 in place.not_all_of:
        raise Contradiction


def _narrow(place: Place) -> None:
    for cards in place.not_all_of:
        if cards.bit_count() == 1:
            place.allowed &= ~cards
    # Sets that share no card take a slot each. If they take every slot, nothing else fits.
    claimed = slots = 0
    for cards in place.some_of:
        cards &= place.allowed
        if not cards & claimed:
            claimed |= cards
            slots += 1
    if slots > place.size:
        raise Contradiction
    if slots == place.size:
        place.allowed = claimed


def _strongest(sets: list[Cards]) -> list[Cards]:
    """Without the sets that contain another, since they say nothing more."""
    kept: list[Cards] = []
    for cards in sorted(sets, key=int.bit_count):
        if all(smaller & ~cards for smaller in kept):
            kept.append(cards)
    return kept
