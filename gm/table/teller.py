"""Cuts the narration down to as much as the table wants."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from gm.core.line import Manner
from gm.table.notice import Told

FULL, TERSE = "full", "terse"


class Teller:
    def __init__(self) -> None:
        self.verbosity = FULL
        self._taught: set[Told] = set()

    def edited(self, notices: Iterable[Told]) -> Iterator[Told]:
        for told in notices:
            line = told.line
            if line.manner is Manner.TIP:
                if self.verbosity == FULL and (lesson := Told(told.to, line)) not in self._taught:
                    self._taught.add(lesson)
                    yield told
            elif self.verbosity != TERSE or line.brief is None:
                yield told
            elif line.brief:
                yield replace(told, line=structs.replace(line, text=line.brief))
