"""Times of day, as people say them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from gm.language.words import tokenise

DAY = 24 * 60
_HALF_DAY = DAY // 2
_NAMED = {"midnight": 0, "noon": _HALF_DAY, "midday": _HALF_DAY}
_HOUR = r"1[0-2]|[1-9]|midnight|noon|midday"
_LEAD = "at|by|from|until|till|before|after|about|around|since|between"
_AFTER_AN_HOUR = (
    "oclock|am|pm|and|to|until|till|when|that|last|in|on|or|then|sharp|exactly|with|without|but"
    "|i|you|he|she|it|we|they|the|there|this|tonight|so|as"
)
_TIME = re.compile(
    r"\b(?:(?P<part>half|quarter|[1-9]|[12]\d)(?P<unit> minutes?)? (?P<way>past|to)"
    rf" (?P<of>{_HOUR})"
    rf"|(?P<hh>[01]?\d|2[0-3]) colon (?P<mm>[0-5]?\d)"
    rf"|(?:(?<=half )|(?P<lead>{_LEAD}) )(?P<hour>1[0-2]|[1-9])(?: (?P<minute>[1-5]\d))?"
    rf"(?! past| minutes?| colon)(?= (?:{_AFTER_AN_HOUR}|stop|name)\b|$)(?!(?<=5|0) to \d)"
    rf"|(?P<clock>1[0-2]|[1-9]) (?:oclock|am|pm)|(?P<named>midnight|noon|midday))\b"
)


def minutes(time: str) -> int:
    hour, minute = map(int, time.split(":"))
    return 60 * hour + minute


def since(start: str, minute: int) -> int:
    """How far into the story a minute of the day falls, so that midnight comes after eleven."""
    return (minute - minutes(start)) % DAY


def written(minute: int) -> str:
    return f"{minute // 60 % 24}:{minute % 60:02}"


def spoken(minute: int) -> str:
    """Of a whole or a half hour."""
    hour = minute // 60 % 12 or 12
    return f"half past {hour}" if minute % 60 else f"{hour} o'clock"


@lru_cache(maxsize=4096)
def times_in(text: str, start: str) -> tuple[int, ...]:
    """As minutes of the day. "Ten" is the first ten o'clock from the start."""
    return tuple(_times_in(text, start))


def _times_in(text: str, start: str) -> Iterator[int]:
    marked = re.sub(r"(?<=\d)[:.](?=\d\d\b)", " colon ", text)
    marked = re.sub(r"[,.;:!?]", " stop ", re.sub(r"(?<=[a-z] )[A-Z][a-z]+", _named, marked))
    for found in _TIME.finditer(words := " ".join(tokenise(marked))):
        if found["named"]:
            yield _NAMED[found["named"]]
        elif found["hh"] and not 0 < int(found["hh"]) <= 12:
            yield 60 * int(found["hh"]) + int(found["mm"])
        else:
            on_the_dial = _on_the_dial(found, half=words[: found.start()].endswith("half "))
            yield (minutes(start) + since(start, on_the_dial) % _HALF_DAY) % DAY


def _named(word: re.Match[str]) -> str:
    """ "At ten Martha left" has a time in it, and "at ten paces" has none."""
    return f"name {word[0]}" if word[0].lower() not in _NAMED else word[0]


def _on_the_dial(found: re.Match[str], *, half: bool) -> int:
    if found["of"]:
        part = {"half": 30, "quarter": 15}.get(found["part"]) or int(found["part"])
        hour = _NAMED[found["of"]] if found["of"] in _NAMED else 60 * int(found["of"])
        if found["way"] == "to" and not (part % 5 == 0 or found["unit"]):
            return 60 * part  # "Nine to eleven" is a stretch that begins at nine.
        return hour + (part if found["way"] == "past" else -part)
    hour = int(found["hh"] or found["hour"] or found["clock"])
    return 60 * hour + int(found["mm"] or found["minute"] or 30 * half)
