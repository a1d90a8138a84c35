"""Something said, and the voice that says it."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

NARRATOR = "Narrator"


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    sex: Literal["female", "male"]
    pitch: Literal["low", "middle", "high"] = "middle"
    pace: Literal["slow", "steady", "quick"] = "steady"


class Manner(StrEnum):
    SPOKEN = auto()
    HEADING = auto()
    """Spoken, and drawn as the start of a new part."""
    SILENT = auto()
    """A caption only, of words that a person has said for themselves."""
    FLEETING = auto()
    """Shown until it is closed, and never repeated or kept."""


class Line(Struct, frozen=True):
    text: str
    speaker: str = NARRATOR
    voice: Voice = Voice("male")
    manner: Manner = Manner.SPOKEN
    tone: int | None = None
    """Which of the characters' colours it takes."""
