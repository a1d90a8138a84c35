"""Rules that the host can explain."""

from collections.abc import Sequence

from msgspec import Struct

from gm.core.line import Line
from gm.core.text import listed


class Topic(Struct, frozen=True):
    names: tuple[str, ...]
    text: str


def explain(name: str | None, topics: Sequence[Topic], in_brief: str) -> list[Line]:
    if name:
        return [Line(topic.text) for topic in topics if name in topic.names]
    names = listed((topic.names[0] for topic in topics), "or")
    return [Line(in_brief), Line(f"For more, ask for the rules of {names}.")]
