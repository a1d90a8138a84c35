"""What is on the shelf, and what the table has decided so far."""

from msgspec import Struct

from gm.core.event import Fact

SEAT = "Table"
"""The lobby's one seat, for which anyone may speak."""


class Listing(Struct, frozen=True):
    id: str
    title: str
    episode: int | None
    blurb: str
    content_note: str
    seats: int


class Unfinished(Struct, frozen=True):
    title: str
    players: tuple[str, ...]
    played: str


class Plan(Struct, frozen=True):
    scenarios: tuple[Listing, ...] = ()
    saves: tuple[Unfinished, ...] = ()
    chosen: int = 0
    players: tuple[str, ...] = ()
    brisk: bool = False
    timers: float = 1
    resuming: int | None = None
    settled: bool = False

    @property
    def scenario(self) -> Listing:
        return self.scenarios[self.chosen]


class Planned(Fact, frozen=True, tag="planned"):
    plan: Plan
    news: tuple[str, ...]
