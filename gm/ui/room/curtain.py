"""Holds private lines back until the one player that they are for is alone with the screen."""

from gm.core.line import Line
from gm.core.seat import Seat
from gm.core.status import Status


class Curtain:
    def __init__(self) -> None:
        self.seat: Seat | None = None
        """Who is being called to the screen, or is at it."""
        self.open = False
        self.lines: list[Line] = []
        self._mail: dict[Seat, list[Line]] = {}
        self._wanted: Seat | None = None
        self._had_turn: set[tuple[int, Seat]] = set()

    @property
    def has_mail(self) -> bool:
        return bool(self._mail)

    def post(self, seat: Seat, line: Line) -> None:
        if self.open and seat == self.seat:
            self.lines.append(line)
        else:
            self._mail.setdefault(seat, []).append(line)

    def request(self, seat: Seat) -> None:
        """The seat has asked for it, and so does not wait for the rest of a batch."""
        if not self.open:
            self._wanted = seat

    def call_next(self, status: Status) -> None:
        if not self.open:
            self._mail = {seat: mail for seat, mail in self._mail.items() if seat in status.people}
            self.seat = next(iter(self._waiting(status)), None)

    def draw_open(self) -> None:
        if self.seat:
            self.open, self.lines = True, self._mail.pop(self.seat, [])

    def close(self, prompt: int) -> None:
        """Ends the seat's turn at the screen, opened or not. Nothing that it was shown is kept."""
        if self.seat:
            self._mail.pop(self.seat, None)
            self._had_turn.add((prompt, self.seat))
        self.seat, self.open, self.lines, self._wanted = None, False, [], None

    def _waiting(self, status: Status) -> list[Seat]:
        seats = [self._wanted] if self._wanted in status.people and self._wanted else []
        if not status.batching:
            seats += self._mail
        bots_are_done = set(status.asked) <= set(status.people)
        if status.secret and bots_are_done and len(status.people) > 1:
            seats += [seat for seat in status.asked if (status.prompt, seat) not in self._had_turn]
        return seats
