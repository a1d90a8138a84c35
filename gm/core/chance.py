"""Randomness that resuming or undoing cannot re-roll."""

from random import Random

from msgspec import Struct


class Chance(Struct, frozen=True):
    seed: int

    def draw(self, purpose: str, count: int = 0) -> Random:
        """The source for this purpose's draw number `count`, which is always the same."""
        return Random(f"{self.seed}/{purpose}/{count}")
