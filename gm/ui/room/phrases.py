"""The words that work the curtain, and that say who is speaking."""

from gm.core.phrase import Phrase, Weight
from gm.language.lexicon import lexicon_of
from gm.language.parser import understand
from gm.language.reading import Certainty, Understood

ROOM_PHRASES = (
    Phrase(
        "open",
        "open",
        "open|open the curtain|ready|show me|go ahead|curtain",
        "Open the curtain, once the others have looked away.",
        Weight.LIGHT,
    ),
    Phrase(
        "close",
        "close",
        "close|close the curtain|done|finished|hide|next",
        "Close the curtain.",
        Weight.LIGHT,
    ),
    Phrase(
        "aloud",
        "read aloud",
        "read aloud|read it aloud|read it to me|read it out|aloud",
        "Speak what is behind the curtain, for headphones or an empty room.",
        Weight.LIGHT,
    ),
    Phrase(
        "later",
        "later",
        "later|not now",
        "Give up this turn at the curtain. Your sheet and clues stay yours to read.",
        Weight.LIGHT,
    ),
    Phrase(
        "everyone",
        "everyone is done",
        "everyone|everybody|all of us|everyone is done|everybody is done|everyone's done"
        "|we're all done|we are all done|we're done|we are done|everyone is ready|everyone done"
        "|we're all ready|we're ready|everyone passes",
        "End open talk for all the people at once.",
        Weight.LIGHT,
    ),
)

ROOM_WORDS = " ".join(("this is here", *(phrase.cues for phrase in ROOM_PHRASES)))


def room_verb(words: str) -> str | None:
    reading = understand(words, lexicon_of(ROOM_PHRASES, ()), ())
    if isinstance(reading, Understood) and reading.certainty is Certainty.EXACT:
        return reading.command.verb
    return None
