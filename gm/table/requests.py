"""Carries out the table's own commands: help, the clock, notes, undo and the like."""

from collections.abc import Iterator, Sequence

from gm.core.clock import duration
from gm.core.command import Command, Refusal
from gm.core.line import Line
from gm.core.panel import Panel, read_out
from gm.core.phrase import TEXT, Phrase
from gm.core.seat import Seat, Viewer
from gm.core.text import listed
from gm.language.gist import is_about
from gm.language.lexicon import Lexicon
from gm.language.wording import pattern, words_for
from gm.table.entries import Note
from gm.table.notice import Notice, Replied, Told
from gm.table.table import EXTRA_SECONDS, Table

MOST_EXAMPLES = 6


def carry_out(table: Table, seat: Seat, viewer: Viewer, command: Command) -> list[Notice]:
    """`viewer` is whoever will see the reply: the seat, or the whole room."""

    def reply(lines: Sequence[Line | str]) -> list[Notice]:
        return [Replied(seat, Line(x) if isinstance(x, str) else x) for x in lines]

    def announce(*texts: str) -> list[Notice]:
        return table.tell(Told(None, Line(text)) for text in texts)

    match command.verb:
        case "help":
            return reply(list(_help(table, seat, viewer)))
        case "more-help":
            return reply(list(_all_else(table.lexicon(viewer))))
        case "repeat":
            return reply(list(table.recent[viewer]) or [table.status.question])
        case "skip":
            return []  # Any input cuts the speech short.
        case "whose-turn":
            return reply([_standing(table)])
        case "how-long":
            return reply([_time_left(table)])
        case "recap":
            public = table.recap(None)
            own = [Told(viewer, line) for line in table.recap(viewer) if line not in public]
            return [*reply(public), *own, *reply([table.status.question])]
        case "own-recap":
            return [Told(seat, line) for line in table.recap(seat)]
        case "debrief":
            return reply(read_out(table.match.debrief))
        case "more-time":
            if table.clock.left is None:
                raise Refusal("No clock is running, so take all the time you need.")
            table.clock.extend(EXTRA_SECONDS)
            return announce("One more minute.")
        case "pause":
            table.paused = True
            return announce("Paused, and saved. Say “resume” to carry on.")
        case "resume":
            table.resume()
            return announce("On we go.")
        case "undo":
            table.match.undo(seat)
            table.changed()
            table.recent.clear()
            return announce(f"{table.status.called(seat)}'s move is undone.", table.status.question)
        case "note":
            table.match.record(Note(seat, command.slots[TEXT]))
            return reply(["Noted."])
        case "notes":
            return [Told(seat, line) for line in read_out(table.notes(seat))]
        case "recall" | "file":
            return [Told(seat, line) for line in _recall(table, seat, command.slots.get(TEXT, ""))]
        case "again":
            if not table.status.over:
                raise Refusal("This game is not over yet. Say “quit” to leave it for another day.")
            table.again = True
            table.leave()
            return []
        case "quit":
            table.leave()
            return []
        case _:
            raise Refusal("There is no yes-or-no question to answer.")


def _recall(table: Table, seat: Seat, query: str) -> list[Line]:
    query = query.strip(" ?.!")
    notes = (note for note in table.notes(seat).sections if not query or is_about(note.text, query))
    found = (*table.game.recall(table.match.view(seat), query), *notes)
    nothing = f"Your file has nothing on {query}." if query else "Your file is empty so far."
    return read_out(Panel("File", found, empty=nothing))


def _standing(table: Table) -> str:
    status = table.status
    when = f"{status.progress}, " if status.round else ""
    waiting = f" We are waiting for {listed(map(status.called, status.asked))}."
    return f"{when}{status.phase}.".capitalize() + (waiting if status.asked else "")


def _time_left(table: Table) -> str:
    if table.clock.left is None:
        return "No clock is running."
    return f"There is {duration(table.clock.left)} left."


def _help(table: Table, seat: Seat, viewer: Viewer) -> Iterator[str]:
    lexicon = table.lexicon(viewer)
    by_phrase: dict[Phrase, dict[Command, None]] = {}
    for someone in (seat,) if viewer else table.status.people:
        for offer in table.offers(someone):
            by_phrase.setdefault(lexicon.phrase(offer.command), {})[offer.command] = None
    yield table.status.question
    for phrase, (*commands,) in by_phrase.items():
        if phrase.takes_text or phrase.gathered or (phrase.secret and not viewer):
            yield f"{phrase.help} Say “{pattern(phrase)}”."
        elif len(commands) > MOST_EXAMPLES:
            yield f"{phrase.help} For example, “{words_for(commands[0], lexicon)}”."
        else:
            ways = listed((f"“{words_for(command, lexicon)}”" for command in commands), "or")
            yield f"{phrase.help} Say {ways}."
    yield "You can also say “rules”, “recap” or “more help”."


def _all_else(lexicon: Lexicon) -> Iterator[str]:
    questions = [p for p in lexicon.phrases if p.weight.asks and p.verb != "debrief"]
    yield f"You can always ask: {', '.join(map(pattern, questions))}."
    standing = "".join(f"{pattern(phrase)}, " for phrase in lexicon.phrases if phrase.standing)
    yield f"And you can say: {standing}more time, pause, resume, undo, quit."
