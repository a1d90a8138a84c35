"""Takes from a live table what may be said to it next."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gm.core.seat import Seat
from gm.table.dialogue import Dialogue
from gm.ui.room.phrases import ROOM_PHRASES
from gm.ui.room.room import Room
from gm.ui.speech.expectation import Expectation


def of_a_seat(dialogue: Dialogue, seat: Seat) -> Expectation:
    """For words that are known to be this seat's, and to be meant for the host."""
    table = dialogue.table
    offers, after = dialogue.prospects([seat], seat)
    return Expectation(table.lexicon(seat), offers, table.stamp, after, called=True)


def of_a_room(room: Room) -> Expectation:
    """It holds nothing that the room may not know, so no mishearing can give a secret away."""
    table, viewer = room.table, room.presenter.lone
    status, lexicon = table.status, table.lexicon(viewer)
    offers, after = room.dialogue.prospects(status.people, viewer)
    in_the_open = (o for o in offers if viewer or not lexicon.phrase(o.command).secret)
    return Expectation(
        lexicon,
        [replace(offer, label="") for offer in in_the_open],
        table.stamp,
        after,
        status.places,
        tuple(_answers(room)),
        room.settings.wake_name,
        room.overhearing.called,
        status.talk or table.paused,
        has_controls=True,
    )


def _answers(room: Room) -> Iterator[Sequence[str]]:
    status, curtain = room.table.status, room.presenter.curtain
    unsigned = room.intake.floor.unsigned
    verbs = ["everyone"] if status.talk or unsigned else []
    if curtain.seat:
        verbs += ("close", "aloud") if curtain.open else ("open", "aloud", "later")
    if room.narration.speaking:
        yield ["skip"]
    yield from room.reception.spoken_answers()
    yield from room.controls.desk.spoken_answers()
    yield from ([code] for code in curtain.code_words)
    yield from (phrase.ways for phrase in ROOM_PHRASES if phrase.verb in verbs)
    for seat in unsigned.candidates if unsigned else ():
        yield from ([status.called(seat)], [seat])
