"""The lines of a save. Tags and fields are the save format."""

from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from gm.core.event import Event, F
from gm.core.seat import Seat, Seating

FORMAT = 2
"""Each version has only added to the one before, so all are read alike."""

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
    finishers: tuple[str, ...] | None = None
    """On the last move, the people who were there for it."""
    last: bool = False


class Retraction(Struct, frozen=True, tag="retraction"):
    moves: int


class Note(Struct, frozen=True, tag="note"):
    seat: Seat
    text: str


class Invitation(Struct, frozen=True, tag="invitation"):
    """Where phones were asked in, so that a resumed game can be found in the same place."""

    port: int
    code: str


class Pairing(Struct, frozen=True, tag="pairing"):
    seat: Seat
    digest: str | None
    """The SHA-256 of the token that the seat's phone holds. None gives the seat up."""


Entry: TypeAlias = Move[Any] | Retraction | Note | Invitation | Pairing
