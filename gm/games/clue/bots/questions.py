"""Finds the suggestion whose answer should tell the most about the envelope."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import log2, prod
from typing import NamedTuple

from gm.core.seat import Seat
from gm.games.clue.bots.hunches import Whereabouts, hunches
from gm.games.clue.evidence import Card, Evidence, Trio

_SHORTLIST = 3
_ROOM_WEIGHT = 1.3
"""Any suspect or weapon can be asked about anywhere, but news of a room takes a journey."""


class Question(NamedTuple):
    cards: Trio
    bits: float


class _Answer(NamedTuple):
    chance: float
    sealed: list[float]
    """For each card named, the chance after this answer that it is in the envelope."""


@lru_cache(maxsize=16)
def worth_of_rooms(evidence: Evidence) -> dict[Card, float]:
    suspects, weapons, rooms = evidence.deck
    return {room: best_question(evidence, suspects, weapons, room).bits for room in rooms}


def best_question(
    evidence: Evidence, suspects: Sequence[Card], weapons: Sequence[Card], room: Card
) -> Question:
    """Tries the likeliest cards, and a bluff, which turns the answer onto the other cards."""
    odds = hunches(evidence)
    me = evidence.seats.index(evidence.me)
    rivals = evidence.seats[me + 1 :] + evidence.seats[:me]

    def shortlist(kind: Sequence[Card]) -> list[Card]:
        own = [card for card in kind if card in evidence.hand]
        others = [card for card in kind if card not in own]
        return own[:1] + sorted(others, key=lambda card: -odds[card].get(None, 0))[:_SHORTLIST]

    questions = (
        Question(cards, _promise([odds[card] for card in cards], rivals))
        for cards in product(shortlist(suspects), shortlist(weapons), [room])
    )
    return max(questions, key=lambda question: question.bits)


def _promise(cards: list[Whereabouts], rivals: Sequence[Seat]) -> float:
    """How much doubt the answer should clear up, on average."""
    before = _doubt(*(card.get(None, 0.0) for card in cards))
    return before - sum(chance * _doubt(*sealed) for chance, sealed in _answers(cards, rivals))


def _answers(cards: list[Whereabouts], rivals: Sequence[Seat]) -> Iterator[_Answer]:
    """Every way that the asking can end, taking the three cards to lie independently."""
    sealed = [card.get(None, 0.0) for card in cards]

    def answer(fits: list[float], shown: int | None = None) -> _Answer:
        """`fits` has each card's chance of lying where it must for this answer to be given."""
        after = [sealed[n] / fit if fit and n != shown else 0.0 for n, fit in enumerate(fits)]
        return _Answer(prod(fits), after)

    unmet = [1.0] * len(cards)  # The chance that each card is in no hand asked so far.
    for rival in rivals:
        if any(card.keys() == {rival} for card in cards):
            break  # It can always show the card that it is known to hold.
        held = [card.get(rival, 0.0) for card in cards]
        for shown, chance in enumerate(held):
            if chance:
                # If it holds a second card too, it shows that one half of the time.
                fits = [left - here / 2 for left, here in zip(unmet, held, strict=True)]
                fits[shown] = chance
                yield answer(fits, shown)
        unmet = [max(0.0, left - here) for left, here in zip(unmet, held, strict=True)]
    yield answer(unmet)


def _doubt(suspect: float, weapon: float, room: float) -> float:
    return _entropy(suspect) + _entropy(weapon) + _ROOM_WEIGHT * _entropy(room)


def _entropy(chance: float) -> float:
    if not 0 < chance < 1:
        return 0.0
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
