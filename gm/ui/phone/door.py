"""Who may take which seat, and the table's consent wherever that would hand a secret over."""

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom

from gm.core.command import SIT_IN, Command, Refusal
from gm.core.fault import Fault
from gm.core.seat import Seat, check_name
from gm.core.status import Place
from gm.core.text import folded, one_line
from gm.table.dialogue import Dialogue
from gm.table.notice import Notice, Told
from gm.ui.phone.address import LOOPBACK
from gm.ui.phone.guest import Guest
from gm.ui.phone.limits import MOST_REQUESTS
from gm.ui.phone.messages import Chair, Doorway, Join, refusal
from gm.ui.phone.roster import Roster

_NUMBERS = [n for n in range(21, 100) if n % 10]
"""Thirty would be heard as thirteen."""


@dataclass(frozen=True)
class Request:
    """The phone that asked shows the number, so that another cannot slip in under its name."""

    number: int
    seat: Seat
    wish: str
    guest: Guest | None = None
    """None if the seat is to go to the curtain."""
    name: str = ""


class Door:
    def __init__(self, dialogue: Dialogue, roster: Roster, announce: Callable[[str], None]) -> None:
        self.requests: list[Request] = []
        self.trusting = False
        """The game has only just been set out, so a seat is whoever's asks for it first."""
        self.devices: dict[Seat, str] = {}
        self._dialogue, self._table, self._roster = dialogue, dialogue.table, roster
        self._announce = announce

    def doorway(self, guest: Guest) -> Doorway:
        chairs = tuple(
            Chair(p.seat, p.called, p.player, self._standing(p), self._is_free(p))
            for p in self._roster.places
        )
        number = next((r.number for r in self.requests if r.guest is guest), None)
        return Doorway(self._table.status.title, chairs, self._roster.in_lobby, number)

    def ask(self, guest: Guest, join: Join) -> list[Notice]:
        """Raises Refusal."""
        name, places = one_line(join.name), self._roster.places
        named = (p for p in places if not p.bot and _is_named(p, name))
        place = next((p for p in places if p.seat == join.seat) if join.seat else named, None)
        if place is None and (join.seat or not self._roster.in_lobby):
            raise Refusal("Pick one of the characters.")
        self._check(name, place)
        self.withdraw(guest)
        if place is None:
            return self._seat(guest, name, name)
        if self._is_free(place) and not self._has_had_a_seat(guest.device):
            return self._seat(guest, place.seat, name)
        wish = f"{name} takes {place.called}, who is {self._standing(place)}"
        number = self._file(place.seat, wish, guest, name)
        self._announce(
            f"{name} asks to play {place.called} on a phone, and would see that seat's secrets. "
            f"If that phone shows {number}, say “allow {number}”. If not, “refuse {number}”."
        )
        return []

    def ask_for_curtain(self, seat: Seat) -> None:
        if seat not in self._roster.paired:
            raise Refusal("Say “curtain for”, and the name of someone who is playing on a phone.")
        called = self._roster.place(seat).called
        self.requests = [r for r in self.requests if r.guest or r.seat != seat]
        number = self._file(seat, f"{called} moves to the curtain")
        self._announce(
            f"That would sign {called}'s phone out, and put its secrets behind the curtain. "
            f"If you all agree, say “allow {number}”. If not, “refuse {number}”."
        )

    def answer(self, number: int, *, allowed: bool) -> list[Notice]:
        """Raises Refusal."""
        request = next((request for request in self.requests if request.number == number), None)
        if request is None:
            raise Refusal(f"No request has the number {number}.")
        self.requests.remove(request)
        if not allowed:
            if request.guest:
                request.guest.replies.append(refusal("The table said no."))
            self._announce("Refused. Nothing has changed.")
            return []
        if request.guest is None:
            return self.to_curtain(request.seat)
        if request.seat not in (place.seat for place in self._roster.places):
            raise Refusal("That seat has gone.")
        self._check(request.name, self._roster.place(request.seat))
        return self._seat(request.guest, request.seat, request.name)

    def to_curtain(self, seat: Seat) -> list[Notice]:
        roster, table = self._roster, self._table
        if seat not in roster.paired:
            raise Refusal("That seat has no phone.")
        roster.unpair(seat)
        self._changed_hands(seat)
        self._announce(f"{roster.place(seat).called} plays at the shared screen from here on.")
        reminders = [] if roster.in_lobby else table.game.reminders(table.match.view(seat))
        return [Told(seat, line) for line in reminders]

    def withdraw(self, guest: Guest) -> None:
        self.requests = [request for request in self.requests if request.guest is not guest]

    def _check(self, name: str, place: Place | None) -> None:
        others = (p for p in self._roster.places if p != place)
        try:
            check_name(name, [taken for p in others for taken in (p.seat, p.player)])
        except Fault as fault:
            raise Refusal(str(fault)) from None

    def _file(self, seat: Seat, wish: str, guest: Guest | None = None, name: str = "") -> int:
        if len(self.requests) >= MOST_REQUESTS:
            del self.requests[0]
        in_use = {request.number for request in self.requests}
        number = SystemRandom().choice([n for n in _NUMBERS if n not in in_use])
        self.requests.append(Request(number, seat, wish, guest, name))
        return number

    def _seat(self, guest: Guest, seat: Seat, name: str) -> list[Notice]:
        roster, table = self._roster, self._table
        place = next((place for place in roster.places if place.seat == seat), None)
        sit_in = Command(SIT_IN, {"seat": seat, "name": name})
        keeps_its_name = roster.in_lobby or table.status.over
        is_new = place is None or place.bot or not (keeps_its_name or _is_named(place, name))
        if is_new:
            table.match.decide(None, sit_in)
        # The token comes first, or a crash could leave a bot's seat to a phone that had it once.
        guest.admit(roster.pair(seat))
        notices = table.play(None, sit_in) if is_new else []
        self.devices[seat] = guest.device
        self._changed_hands(seat)
        place = roster.place(seat)
        part = "" if place.called == place.player else f", as {place.called}"
        self._announce(f"{place.player} has joined by phone{part}.")
        return notices

    def _changed_hands(self, seat: Seat) -> None:
        self.requests = [request for request in self.requests if request.seat != seat]
        self._dialogue.forget(seat)

    def _is_free(self, place: Place) -> bool:
        match = self._table.match
        if self._roster.in_lobby:
            return place.seat not in self._roster.paired
        used = place.seat in match.pairings or any(move.by == place.seat for move in match.moves)
        return self.trusting and not (place.bot or used)

    def _has_had_a_seat(self, device: str) -> bool:
        """A second seat on one phone is a way to peek. The host's own computer is trusted."""
        return device in self.devices.values() and device not in (LOOPBACK, "::1")

    def _standing(self, place: Place) -> str:
        if place.bot:
            return "played by a bot"
        if place.seat in self._roster.paired:
            return "on another phone"
        return "free" if self._is_free(place) else "at the shared screen"


def _is_named(place: Place, name: str) -> bool:
    return folded(place.player) == folded(name)
