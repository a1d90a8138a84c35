"""Gathers one command's consequences, event by event."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gm.core.chance import Chance
from gm.core.event import EVERYONE, Audience, Event, F
from gm.core.seat import Seat

State = TypeVar("State")


class Referee(Generic[State, F]):
    """Keeps the state up to date with the events so far, so that one rule can lead to the next."""

    def __init__(
        self, state: State, evolve: Callable[[State, Event[F]], State], chance: Chance
    ) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event[F]] = []
        self._evolve = evolve

    def announce(self, fact: F) -> None:
        self.tell(EVERYONE, fact)

    def confide(self, seat: Seat, fact: F) -> None:
        self.tell((seat,), fact)

    def tell(self, audience: Audience, fact: F) -> None:
        self.events.append(event := Event(audience, fact))
        self.state = self._evolve(self.state, event)
