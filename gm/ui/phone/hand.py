"""One seat, as its phone has it: the page, and the way from a tap to the table."""

import secrets
from collections.abc import Sequence

from msgspec import structs

from gm.core.command import NO, YES, Command, Refusal
from gm.core.line import Line
from gm.core.phrase import TEXT, Weight
from gm.core.seat import Seat
from gm.core.text import one_line
from gm.language.address import after_wake_name
from gm.language.parser import LONGEST_LINE
from gm.language.reading import Certainty, Reading, Understood
from gm.table.custody import is_for_the_table
from gm.table.dialogue import Dialogue, Way
from gm.table.notice import Heard, Notice, Refused, Replied, Told
from gm.ui.phone import actions, limits, page
from gm.ui.phone.limits import Allowance
from gm.ui.phone.messages import Do, Head, Outcome, Page, Reply, Say, Ticket, refusal

TOO_LATE = "That came just too late, so I have not counted it."
_LONG_AGO = -1


class Hand:
    def __init__(self, dialogue: Dialogue, seat: Seat) -> None:
        self.seat = seat
        self._dialogue, self._table = dialogue, dialogue.table
        self._story = secrets.token_hex(4)
        self._ticket = Ticket(secrets.token_hex(4), 0)
        self._asked_at = _LONG_AGO
        self._remarks = Allowance(limits.REMARKS)
        self._drawn: tuple[object, Page] | None = None

    @property
    def ticket(self) -> Ticket:
        """The table's own stamp would do, except that it also counts other seats' secret moves."""
        if self._table.is_stale(self.seat, self._asked_at):
            self._asked_at = self._table.stamp
            self._ticket = Ticket(self._ticket.once, self._ticket.question + 1)
        return self._ticket

    def page(self, head: Head) -> Page:
        table, seat = self._table, self.seat
        moment = (table.stamp, table.paused, len(table.match.notes))
        if self._drawn is None or self._drawn[0] != moment:
            drawn = Page(
                self._story,
                self.ticket,
                head,
                tuple(page.spotlight(table, seat)),
                tuple(actions.moves(table, seat)),
                tuple(actions.requests(table, seat)),
                tuple(page.panels(table, seat)),
            )
            self._drawn = (moment, drawn)
        return structs.replace(self._drawn[1], ticket=self.ticket, head=head)

    def take(self, message: Say | Do) -> tuple[Reply, Sequence[Notice]]:
        """Gives the reply for this phone, and whatever else came of it."""
        table, ticket = self._table, self.ticket
        if message.ticket.once != ticket.once:
            return refusal(TOO_LATE), ()
        try:
            reading = self._read(message)
            read_back = self._read_back(reading) if isinstance(reading, Understood) else None
        except Refusal as refused:
            return refusal(str(refused)), ()
        if read_back not in (None, message.agreed):
            return Reply(Outcome.READ_BACK, (Line(read_back),)), ()

        stamp = None if message.ticket.question == ticket.question else _LONG_AGO
        asked, moves = (table.status.prompt, table.status.asked), len(table.match.moves)
        notices = self._dialogue.take(self.seat, reading, Way(stamp=stamp, agreed=True))
        self._ticket = Ticket(secrets.token_hex(4), ticket.question)
        aloud = any(isinstance(notice, Told) and notice.to is None for notice in notices)
        is_undone = len(table.match.moves) < moves
        if aloud and (is_undone or asked == (table.status.prompt, table.status.asked)):
            self._remarks.spend()
        return self._sorted(notices, aloud=aloud)

    def _read(self, message: Say | Do) -> Reading:
        if isinstance(message, Say):
            words = after_wake_name(message.words) or message.words
            return self._dialogue.read(words, [self.seat], self.seat, dictating=True)
        command = _tidied(message.command)
        shown = (*actions.moves(self._table, self.seat), *actions.requests(self._table, self.seat))
        if not any(actions.admits(action, command) for action in shown):
            raise Refusal("That is not open to you just now.")
        return Understood(command)

    def _read_back(self, reading: Understood) -> str | None:
        """What the player must first agree to, if anything. Raises Refusal."""
        table, command = self._table, reading.command
        phrase = table.phrase(command)
        if phrase.communal or (command.verb == YES and is_for_the_table(table, self.seat)):
            raise Refusal("That is for the whole table to decide, at the shared screen.")
        noted = sum(len(note.text) for note in table.notes(self.seat).sections)
        if command.verb == "note" and noted >= limits.MOST_NOTED:
            raise Refusal("Your notes are full. Make any more on paper.")
        if phrase.weight.asks or command.verb in (YES, NO):
            return None
        is_a_move = any(offer.command == command for offer in table.moves(self.seat))
        if self._remarks.is_spent and (phrase.takes_text or not is_a_move):
            raise Refusal("Give the others a moment, and then send that again.")
        # In the lobby every choice is made for everyone.
        grave = phrase.weight in (Weight.FINAL, Weight.COSTLY) or table.status.in_lobby
        doubtful = reading.certainty is Certainty.DOUBTFUL
        return f"{table.describe(self.seat, command)}." if grave or doubtful else None

    def _sorted(self, notices: list[Notice], *, aloud: bool) -> tuple[Reply, Sequence[Notice]]:
        """What a seat is told about something that nobody else heard is a reply, and no news."""
        outcome, lines, others = Outcome.TAKEN, list[Line](), list[Notice]()
        for notice in notices:
            match notice:
                case Refused(self.seat, text):
                    outcome = Outcome.REFUSED
                    lines.append(Line(text))
                case Replied(self.seat, line):
                    lines.append(line)
                case Told(self.seat, line) if not aloud:
                    lines.append(line)
                case Heard(_, command) if not aloud and command.verb != "skip":
                    pass
                case _:
                    others.append(notice)
        return Reply(outcome, tuple(lines)), others


def _tidied(command: Command) -> Command:
    if (text := command.slots.get(TEXT)) is None:
        return command
    if not 0 < len(text := one_line(text)) <= LONGEST_LINE:
        raise Refusal(f"Give some words, in at most {LONGEST_LINE} characters.")
    return Command(command.verb, {**command.slots, TEXT: text})
