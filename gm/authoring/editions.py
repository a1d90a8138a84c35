"""Reads an edition of Clue, and checks that its house can be played in."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

from msgspec.structs import replace

from gm.authoring.source import Source, did_you_mean, read_text
from gm.core.fault import Fault
from gm.games.clue.house import FAR, House
from gm.games.clue.scenario import Edition


def read_edition(folder: Path, cover: Source) -> Edition:
    plan = Source(folder / "board.txt")
    edition = replace(cover.load(Edition), plan=tuple(read_text(plan.path).split()))
    if found := list(_faults(edition, cover, plan)) or list(_dead_ends(edition, cover)):
        raise Fault("\n".join(found))
    return edition


def _faults(edition: Edition, cover: Source, plan: Source) -> Iterator[str]:
    if any(len(row) > len(ascii_lowercase) for row in edition.plan):
        yield plan.fault((), f"a row can have {len(ascii_lowercase)} squares at most.")
        return
    letters = [*(s.start for s in edition.suspects), *(room.letter for room in edition.rooms)]
    for names in (letters, [thing.id for thing in edition.things]):
        for name in (name for name, uses in Counter(names).items() if uses > 1):
            yield cover.fault((), f'"{name}" is used twice. Give each its own.')
    drawn, squares = Counter("".join(edition.plan)), House(replace(edition, rooms=())).squares
    for n, suspect in enumerate(edition.suspects):
        if drawn[suspect.start] != 1:
            yield cover.fault(("suspects", n, "start"), "put this letter on the board just once.")
    rooms = edition.deck[2]
    for n, room in enumerate(edition.rooms):
        if not drawn[room.letter]:
            yield cover.fault(("rooms", n, "letter"), "this letter is not on the board. Draw it.")
        if not squares.issuperset(room.doors):
            yield cover.fault(("rooms", n, "doors"), "a door must be a square of corridor.")
        if room.passage and (room.passage not in rooms or room.passage == room.id):
            hint = did_you_mean(room.passage, set(rooms) - {room.id})
            yield cover.fault(
                ("rooms", n, "passage"), f'there is no other room "{room.passage}"{hint}'
            )


def _dead_ends(edition: Edition, cover: Source) -> Iterator[str]:
    house = House(edition)
    for n, room in enumerate(edition.rooms):
        if any(house.distance(start, room.id) >= FAR for start in house.starts.values()):
            yield cover.fault(
                ("rooms", n, "doors"), "not every pawn can get here. Join the corridors."
            )
