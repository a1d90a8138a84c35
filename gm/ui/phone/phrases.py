"""The words by which the table, at the shared screen, decides about phones."""

from collections.abc import Sequence

from gm.core.command import Command
from gm.core.phrase import Phrase, Slot, Weight
from gm.core.status import Place
from gm.language.lexicon import key_of
from gm.language.words import is_number, tokenise

_NUMBER = Slot("number", "Which number?", numeric=True)

PHONES = Phrase(
    "phones",
    "phones",
    "phones|use phones|play on phones|show the code|qr code",
    "Show the code for phones to scan, or hide it.",
    Weight.LIGHT,
)
ALLOW = Phrase(
    "allow",
    "allow {number}",
    "allow",
    "Agree to the request with that number.",
    Weight.FINAL,
    (_NUMBER,),
)
REFUSE = Phrase("refuse", "refuse {number}", "refuse", "Turn it down.", Weight.LIGHT, (_NUMBER,))
TO_CURTAIN = Phrase(
    "curtain",
    "curtain for {player}",
    "curtain for",
    "Ask to move a seat from its phone to the curtain.",
    Weight.LIGHT,
    (Slot("player", "Whose?"),),
)
PHONE_PHRASES = (PHONES, ALLOW, REFUSE, TO_CURTAIN)


def phone_command(words: str, places: Sequence[Place]) -> Command | None:
    """These hand secrets over, so they are matched word for word, and never in a question."""
    said = " ".join(token for token in tokenise(words[:200]) if token != "please")
    if words.rstrip().endswith("?"):
        return None
    if said in PHONES.ways:
        return Command(PHONES.verb)
    verb, _, rest = said.partition(" ")
    if verb in (ALLOW.verb, REFUSE.verb) and is_number(rest):
        return Command(verb, {"number": rest})
    if not said.startswith(TO_CURTAIN.cues):
        return None
    # Players' own names come last and so prevail, since one may be another's character's too.
    seats = {key_of(name): p.seat for p in places for name in (p.called, *p.aliases)}
    seats |= {key_of(name): p.seat for p in places for name in (p.seat, p.player)}
    name = said.removeprefix(TO_CURTAIN.cues).strip()
    return Command(TO_CURTAIN.verb, {"player": seats.get(name, "")})
