"""The lines of a save. Tags and fields are the save format."""

from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from gm.core.event import Event, F
from gm.core.seat import Seat, Seating

FORMAT = 1

Scenario = TypeVar("Scenario")


class Header(Struct, Generic[Scenario], frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    title: str
    episode: int | None = None
    seed: int
    seating: Seating
    timers: float | None = None
    """The factor that the table asked for, if it did. Zero is off."""
    scenario: Scenario


class Move(Struct, Generic[F], frozen=True, tag="move", omit_defaults=True):
    by: Seat | None
    events: tuple[Event[F], ...]
    bot: bool = False
    last: bool = False


class Retraction(Struct, frozen=True, tag="retraction"):
    moves: int


class Note(Struct, frozen=True, tag="note"):
    seat: Seat
    text: str


Entry: TypeAlias = Move[Any] | Retraction | Note
