"""The expert, who weighs every question and route, reads its rivals and knows when to gamble."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import prod

from gm.games.clue.bots.bot import Bot, Where
from gm.games.clue.bots.hunches import hunches
from gm.games.clue.bots.questions import promise
from gm.games.clue.bots.routes import prospect
from gm.games.clue.deduction import deduce
from gm.games.clue.evidence import Card, Evidence, Suggestion, Trio
from gm.games.clue.facts import Step
from gm.games.clue.house import Place

NEXT_TURN = 0.7
"""What next turn's suggestion is worth, next to this turn's."""
SHORTLIST = 3
NERVE = 0.85


class Expert(Bot):
    @cached_property
    def evidence(self) -> Evidence:
        return self.view.evidence

    @cached_property
    def worth(self) -> dict[Card, float]:
        return {room: bits for room, (bits, _) in _best_questions(self.evidence).items()}

    def best_of(self, places: Sequence[Where]) -> Where:
        return max(places, key=self._value)

    def would_rather_roll(self, room: Card) -> bool:
        values = {room: self._value(room) for room in self.worth}
        return prospect(self.board, self.board.place, values) > values[room]

    def _value(self, place: Place) -> float:
        board, worth = self.board, self.worth
        onward = prospect(board, place, worth)
        if not isinstance(place, str):
            return NEXT_TURN * onward
        if passage := board.house.passages.get(place):
            onward = max(onward, worth[passage])
        return worth[place] + NEXT_TURN * onward

    def suggestion(self, room: Card) -> Trio:
        _, cards = _best_questions(self.evidence)[room]
        return cards

    def accusation(self) -> Trio | None:
        odds = hunches(self.evidence)
        suspect, weapon, room = cards = [
            max(kind, key=lambda card: odds[card].get(None, 0)) for kind in self.evidence.deck
        ]
        if all(card in deduce(self.evidence).certain for card in cards):
            return suspect, weapon, room
        chance = prod(odds[card][None] for card in cards)
        if self.board.step is Step.ACCUSATION and chance >= NERVE:
            return suspect, weapon, room
        return None

    def card_to_show(self) -> Card:
        """One that the asker has seen, or else that others have; a room is the last to be given."""
        shows = [
            entry
            for entry in self.evidence.history
            if isinstance(entry, Suggestion) and entry.refuter == self.view.seat
        ]

        def exposure(card: Card) -> tuple[bool, int]:
            witnesses = {entry.by for entry in shows if entry.shown == card}
            return self.board.mover in witnesses, len(witnesses)

        return max(self.view.showable, key=exposure)


@lru_cache(maxsize=16)
def _best_questions(evidence: Evidence) -> dict[Card, tuple[float, Trio]]:
    """For each room, the suggestion that promises the most there, and its promise."""
    odds = hunches(evidence)
    me = evidence.seats.index(evidence.me)
    rivals = evidence.seats[me + 1 :] + evidence.seats[:me]

    def shortlist(kind: Sequence[Card]) -> list[Card]:
        likeliest = sorted(kind, key=lambda card: -odds[card].get(None, 0))[:SHORTLIST]
        own = [card for card in kind if card in evidence.hand]
        return own[:1] + [card for card in likeliest if card not in own]

    suspects, weapons, rooms = evidence.deck
    pairs = list(product(shortlist(suspects), shortlist(weapons)))
    return {
        room: max(
            ((promise((s, w, room), odds, rivals), (s, w, room)) for s, w in pairs),
            key=lambda question: question[0],
        )
        for room in rooms
    }
