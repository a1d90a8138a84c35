"""Tells a question that is put to a character from a request to the host."""

import re
from collections.abc import Iterable
from enum import IntEnum

from gm.language.lexicon import key_of
from gm.language.words import tokenise

_OPENERS = frozenset(("and", "so", "well", "now", "but", "okay", "ok", "um", "er", "hey", "please"))
_ASKING = re.compile(
    r"(?:who|whom|whose|what|where|when|why|how|which|explain|tell (?:me|us)"
    r"|(?:did|do|does|were|was|are|is|have|has|had|can|could|would|will)(?:nt)?)\b"
)
_SECOND_PERSON = frozenset(("you", "your", "yours", "yourself", "youre", "youve"))


class Aim(IntEnum):
    HOST = 0
    EITHER = 1
    """It is a question for a character, if the host can make nothing of it."""
    CHARACTER = 2


def addressee(words: str, names: Iterable[str]) -> tuple[str | None, str]:
    """The name by which the words call someone, and the rest of them, as plain tokens."""
    tokens = tokenise(words)
    while tokens and tokens[0] in _OPENERS | {"ask", "the"}:
        del tokens[0]
    said, tail = " ".join(tokens), key_of(words.rpartition(",")[2]) if "," in words else None
    for name in sorted(names, key=len, reverse=True):
        if not (key := key_of(name)):
            continue
        if f"{said} ".startswith(f"{key} "):
            return name, said.removeprefix(key).strip()
        if f"{said} ".startswith(f"where was {key} "):
            return name, said.replace(f"was {key}", "were you", 1)
        if key == tail:
            return name, said.removesuffix(key).strip()
    return None, said


def is_put_to_someone(words: str) -> bool:
    """ "Did you vote for the doctor" and "doctor, please vote" are not the speaker's own vote."""
    tokens = [token for token in tokenise(words) if token not in _OPENERS]
    asks = _ASKING.match(" ".join(tokens)) and tokens[:2] != ["do", "not"]
    urges = len(tokens) > 1 and tokens[-1] in ("vote", "voting", "object", "guess", "rule")
    return bool(asks or (urges and tokens[0] not in ("i", "we", "im", "id", "ill")))


def aim_of(words: str, names: Iterable[str]) -> Aim:
    name, rest = addressee(words, names)
    tokens = rest.split()
    asks = words.endswith("?") or _ASKING.match(" ".join(t for t in tokens if t not in _OPENERS))
    is_personal = not _SECOND_PERSON.isdisjoint(tokens)
    if name and tokens and (asks or tokenise(words)[0] == "ask"):
        return Aim.CHARACTER if is_personal else Aim.EITHER
    if name and is_personal:
        return Aim.EITHER
    return Aim.EITHER if asks and (is_personal or rest.startswith("what about")) else Aim.HOST
