"""Decides whether speech that lacks the host's name was meant for the host."""

from gm.core.command import NO, PASS, YES
from gm.core.phrase import TEXT
from gm.language.reading import Certainty, Reading, Unclear, Understood
from gm.table.phrases import TABLE_VERBS
from gm.table.table import Table


def is_for_host(reading: Reading, table: Table, *, asked_back: bool) -> bool:
    """`asked_back` is whether the host has just asked for a missing part."""
    status = table.status
    if any(pending.echoed for pending in table.pending.values()):
        return True  # Anything at all in the moment after an echo may be a mumbled "no".
    if isinstance(reading, Unclear):
        return False
    verb = reading.command.verb
    exact = isinstance(reading, Understood) and reading.certainty is Certainty.EXACT
    if verb in (YES, NO):
        return bool(table.pending)
    if table.paused:
        return exact and verb == "resume"
    if asked_back or any(verb == pending.command.verb for pending in table.pending.values()):
        return True
    asked = status.people_asked
    if status.talk:
        return exact and verb == PASS and len(asked) == 1
    if any(offer.command.verb == verb for seat in asked for offer in table.moves(seat)):
        # Nobody has been asked to answer a secret question aloud, so a name alone is only talk.
        in_secret = status.secret and len(status.people) > 1
        return not in_secret or (isinstance(reading, Understood) and reading.cued)
    # Without its name, the host takes no dictation and gives no seat away.
    weight = table.phrase(reading.command).weight
    return exact and TEXT not in reading.command.slots and (verb in TABLE_VERBS or weight.asks)
