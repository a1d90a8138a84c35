"""Keeps outside text harmless, and joins words into English."""

import re
import unicodedata
from collections.abc import Iterable

# Controls would reach the terminal as escapes, and direction overrides can disguise a line.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def folded(text: str) -> str:
    """The text without case or accents, so that "jose" finds José."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def paragraphs(text: str) -> list[str]:
    return [line for part in re.split(r"\n\s*\n", text) if (line := one_line(part))]


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(words) or ["nobody"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def stopped(text: str) -> str:
    """The text with a full stop, unless it has an ending already."""
    return text if text.rstrip("\"'”’").endswith(tuple(".!?…:")) else f"{text}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
