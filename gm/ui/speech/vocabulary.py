"""Tells a recogniser what may be said, from the same table of phrases that reads it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gm.core.command import Command
from gm.core.line import NARRATOR
from gm.core.phrase import TEXT
from gm.core.seat import Seat, Viewer
from gm.language.wording import words_for
from gm.language.words import spelled
from gm.table.table import Table
from voices.recognizer import Vocabulary

MOST_HINTS = 8
HINTS_A_VERB = 6


def vocabulary(table: Table, seats: Sequence[Seat], viewer: Viewer, extra: str = "") -> Vocabulary:
    """The words are all of the game's, since a narrow list makes a command of any noise."""
    lexicon = table.lexicon(viewer)
    commands = (offer.command for seat in seats for offer in table.offers(seat))
    by_verb: dict[str, list[Command]] = {}
    for command in commands:
        if TEXT not in command.slots and (viewer or not lexicon.phrase(command).secret):
            by_verb.setdefault(command.verb, []).append(command)
    hints = [words_for(c, lexicon) for ways in by_verb.values() for c in _telling(ways)]
    hints = hints[:MOST_HINTS]
    offered = {pair for ways in by_verb.values() for c in ways for pair in c.slots.items()}
    if len(offered) <= HINTS_A_VERB:  # There is room for what else they are called: "the doctor".
        hints += (name for t in lexicon.terms if (t.slot, t.id) in offered for name in t.names[1:3])
    if table.status.talk or table.paused:  # Then little but its name will reach the host.
        hints.insert(0, NARRATOR)
    return Vocabulary(lexicon.vocabulary | {*spelled(extra)}, tuple(hints))


def _telling(commands: Sequence[Command]) -> Iterator[Command]:
    """A few that between them name as many things as they can."""
    named: set[str] = set()
    fresh = (command for command in commands if named.isdisjoint(list(command.slots.values())[:2]))
    for command in islice(fresh, HINTS_A_VERB):
        named.update(list(command.slots.values())[:2])
        yield command
