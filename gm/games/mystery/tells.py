"""What anyone at the table can hear in a remark, without knowing whether it is true."""

import re
from functools import lru_cache

from gm.games.mystery.pieces import Case
from gm.language.gist import mentions

_DISMISSIVE = re.compile(
    r"\b(?:nothing|that['’]?s all|no use|useless|unimportant|irrelevant|dead end|blank|empty"
    r"|only an?|just an?|just some)\b",
    re.IGNORECASE,
)
_ACCUSING = re.compile(
    r"\b(?:suspect|accuse|did it|it was|killed|killer|guilty|lying|liar)\b", re.I
)
_DEFENDING = re.compile(r"\bnot\b|n['’]t\b|\bnever\b", re.IGNORECASE)


def is_dismissive(text: str) -> bool:
    return bool(_DISMISSIVE.search(text))


def is_accusing(text: str) -> bool:
    return bool(_ACCUSING.search(text)) and not _DEFENDING.search(text)


@lru_cache(maxsize=2048)
def named_in(text: str, case: Case) -> frozenset[str]:
    return frozenset(
        c.id for c in case.characters if any(mentions(text, x) for x in (c.called, c.name, c.role))
    )
