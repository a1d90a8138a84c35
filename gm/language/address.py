"""Finds whom a sentence is addressed to, and whom it says it is from."""

import re
from collections.abc import Sequence

from jellyfish import damerau_levenshtein_distance

from gm.core.line import NARRATOR
from gm.core.seat import Seat
from gm.core.status import Place
from gm.core.text import folded


def after_wake_name(words: str) -> str | None:
    """What follows "Narrator, …", or None if the words are not addressed to the host."""
    found = re.match(r"\W*(?:(?:hey|okay|ok|so|um|uh|the)\W+)*(\w+)\W*(.*)", words, re.I | re.S)
    if found and damerau_levenshtein_distance(folded(found[1]), folded(NARRATOR)) <= 2:
        return found[2]
    return None


def signed(words: str, places: Sequence[Place], *, loosely: bool) -> tuple[Seat | None, str]:
    """The seat that the words name as their speaker, and the rest of the words.

    "Ann: …", "this is Ann, …" and "Ann here, …" always do. A name that merely comes first
    does so only `loosely`, since it might be an answer.
    """
    forms = ["{}:", "{} :", "this is {}", "i am {}", "i'm {}", "{} here"]
    forms += ["{}", "{}'s"] if loosely else []
    # Players' own names come last and so prevail, since one may be another's character's too.
    names = [(name, place.seat) for place in places for name in (place.called, *place.aliases)]
    names += [(place.seat, place.seat) for place in places]
    signatures = {form.format(folded(name)): seat for name, seat in names for form in forms}
    pieces = re.split(r"(?<=\W)|(?=\W)", words.strip().replace("’", "'"), maxsplit=60)
    for length in range(len(pieces), 0, -1):
        if seat := signatures.get(folded("".join(pieces[:length])[:100])):
            return seat, "".join(pieces[length:]).lstrip(" ,.!:")
    return None, words
