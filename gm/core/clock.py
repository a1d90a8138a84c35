"""Time as the rules know it: a length, and no clock."""

from msgspec import Struct

from gm.core.text import counted


class Timer(Struct, frozen=True):
    key: str
    """The countdown starts afresh whenever this changes."""
    seconds: float


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    parts = [counted(n, unit) for n, unit in ((minutes, "minute"), (rest, "second")) if n]
    return " and ".join(parts) or "no time"
