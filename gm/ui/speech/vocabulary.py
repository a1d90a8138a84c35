"""Tells a recogniser what may be said, from the same table of phrases that reads it."""

from collections.abc import Sequence

from gm.core.phrase import TEXT
from gm.core.seat import Seat, Viewer
from gm.language.wording import words_for
from gm.language.words import spelled
from gm.table.table import Table
from voices.recognizer import Vocabulary

MOST_HINTS = 12


def vocabulary(table: Table, seats: Sequence[Seat], viewer: Viewer, extra: str = "") -> Vocabulary:
    """The words are all of the game's, since a narrow list makes a command of any noise."""
    lexicon = table.lexicon(viewer)
    commands = (offer.command for seat in seats for offer in table.offers(seat))
    by_verb: dict[str, dict[str, None]] = {}
    for command in commands:
        if TEXT not in command.slots:
            by_verb.setdefault(command.verb, {})[words_for(command, lexicon)] = None
    hints = [words for ways in by_verb.values() for words in list(ways)[:4]]
    return Vocabulary(lexicon.vocabulary() | {*spelled(extra)}, tuple(hints[:MOST_HINTS]))
