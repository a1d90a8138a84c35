"""What the table hands to an interface."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from gm.core.command import Command
from gm.core.line import Line
from gm.core.seat import Seat, Viewer


@dataclass(frozen=True)
class Told:
    """Narration, for one seat alone or for the room."""

    to: Viewer
    line: Line
    batching: bool = False


@dataclass(frozen=True)
class Heard:
    seat: Seat
    command: Command


@dataclass(frozen=True)
class Replied:
    """An answer that gives away no more than the words that it answers."""

    seat: Seat
    line: Line


@dataclass(frozen=True)
class Refused:
    seat: Seat
    text: str


class Cue(Enum):
    CHIME = auto()


Notice: TypeAlias = Told | Heard | Replied | Refused | Cue
