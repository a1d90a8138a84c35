"""What each seat has been told at this table, for a phone that was asleep or has only just come."""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import takewhile

from gm.core.line import Manner
from gm.core.seat import Seat
from gm.table.notice import Told
from gm.ui.phone.messages import Caption

MOST_KEPT = 400


class Captions:
    """Each seat's are numbered on their own, or a gap would show that another had a secret."""

    def __init__(self) -> None:
        self._kept: dict[Seat, deque[Caption]] = defaultdict(lambda: deque(maxlen=MOST_KEPT))

    def add(self, told: Told, seats: Iterable[Seat]) -> None:
        if told.line.manner is Manner.FLEETING:
            return
        for seat in seats if told.to is None else (told.to,):
            kept = self._kept[seat]
            kept.append(Caption(kept[-1].number + 1 if kept else 1, told.line, bool(told.to)))

    def after(self, seat: Seat, number: int) -> tuple[Caption, ...]:
        newer = takewhile(lambda caption: caption.number > number, reversed(self._kept[seat]))
        return tuple(newer)[::-1]
