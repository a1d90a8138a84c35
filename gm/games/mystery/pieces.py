"""The parts of a scenario that are handed to players, publicly or privately."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from gm.core.authored import Id, Piece, Text
from gm.core.line import Voice

Number: TypeAlias = Annotated[int, Meta(ge=1, le=9999)]


class Character(Piece, frozen=True):
    id: Id
    name: Text
    called: Text
    role: Text
    age: Number
    voice: Voice
    introduction: Text
    aliases: tuple[Text, ...] = ()
    sounds_like: tuple[Text, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        role = self.role.removeprefix("the ")
        known = (self.called, self.name, self.role, role, self.id, *self.name.split())
        return tuple(dict.fromkeys((*known, *self.aliases, *self.sounds_like)))


class Victim(Piece, frozen=True):
    name: Text
    front: Text
    back: Text


class Location(Piece, frozen=True):
    id: Id
    name: Text
    inside: Id | None = None
    aliases: tuple[Text, ...] = ()


class Spot(Piece, frozen=True):
    """The back of a clue card: all that the map shows of it."""

    number: int
    label: str
    at: str | None


class EventKind(StrEnum):
    NEW_LOCATION = "New Location"
    CHOICE = "Choice"
    FURTHER_INVESTIGATION = "Further Investigation"


class Card(Piece, frozen=True):
    """The face of a clue card."""

    number: int
    label: str
    text: str
    event: EventKind | None = None


class Entry(Piece, frozen=True):
    """A glossary entry."""

    term: Text
    meaning: Text
    aliases: tuple[Text, ...] = ()


class Passage(Piece, frozen=True):
    title: Text
    text: Text


class Secret(Piece, frozen=True):
    text: Text
    key: Text
    decoys: Annotated[tuple[Text, ...], Meta(min_length=5, max_length=5)]


class SheetFact(Piece, frozen=True):
    id: Id
    says: Text
    guarded: bool = False


class Sheet(Piece, frozen=True):
    character: Id
    sections: tuple[Passage, ...]
    secret: Secret
    answers: dict[str, Text]
    facts: tuple[SheetFact, ...] = ()


class Case(Piece, frozen=True):
    """What everyone knows at the start."""

    title: str
    episode: int | None
    content_note: str
    rounds: int
    public: str
    victim: Victim
    characters: tuple[Character, ...]
