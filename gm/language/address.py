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
    forms = [r"{}\s*:", r"(?:this is|i am|i'm) {}(?!\w)", r"{} here\b"]
    if loosely:
        forms.append(r"{}(?:['’]s)?(?!\w)")
    # Players' own names come first, since one may be the same as another's character's.
    names = [(place.seat, place.seat) for place in places]
    names += [(name, place.seat) for place in places for name in (place.called, *place.aliases)]
    pieces = re.split(r"(?<=\W)|(?=\W)", words.strip(), maxsplit=40)
    for length in range(len(pieces), 0, -1):
        start = folded("".join(pieces[:length]))
        for name, seat in names:
            if any(re.fullmatch(form.format(re.escape(folded(name))), start) for form in forms):
                return seat, "".join(pieces[length:]).lstrip(" ,.!:")
    return None, words
