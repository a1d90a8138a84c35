"""What happened, and who may know it."""

from typing import ClassVar, Final, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from gm.core.seat import Seat, Viewer

EVERYONE: Final = "everyone"
Audience: TypeAlias = Literal["everyone"] | tuple[Seat, ...]


class Fact(Struct, frozen=True, tag_field="fact"):
    """Something that happened. Each kind has a tag, which is its lasting name in saves."""

    discloses: ClassVar[bool] = False
    """Whether a person who learns it could not fairly be asked to forget it. Blocks undo."""


class Disclosure(Fact, frozen=True):
    discloses = True


F = TypeVar("F", bound=Fact)


class Event(Struct, Generic[F], frozen=True):
    to: Audience
    fact: F


def reaches(audience: Audience, viewer: Viewer) -> bool:
    return audience == EVERYONE or viewer in audience
