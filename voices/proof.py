"""Proves a recogniser by having it hear a phrase in the computer's own voice."""

from contextlib import closing

from voices.audio import RATE, Samples
from voices.casting import Voice
from voices.errors import Unavailable
from voices.listener import hear
from voices.recognizer import Recognizer, Vocabulary
from voices.synthesizer import Synthesizer

PHRASE = "search the library for a secret letter"

_DECOYS = "yes no vote verify clue doctor kitchen garden knife number pass help repeat"
_VOCABULARY = Vocabulary(frozenset(f"{PHRASE} {_DECOYS}".split()))

# A synthetic voice is harder to follow than a person, so the test is of the installation, not of
# accuracy: most of the words, in any one of a few voices.
_VOICES_TRIED = 3
_WORDS_NEEDED = 5


def recordings() -> list[Samples]:
    """The phrase in a few voices. Raises Unavailable if this computer cannot speak."""
    with closing(Synthesizer()) as synthesizer:
        bases = synthesizer.voices[:_VOICES_TRIED]
        return [synthesizer.render(PHRASE, Voice(base, 0, 150), RATE) for base in bases]


def prove(recognizer: Recognizer, takes: list[Samples]) -> str:
    """What the recogniser heard in the first of the recordings that it understood."""
    heard = ""
    for samples in takes:
        heard = hear(samples, recognizer, _VOCABULARY)
        if len(set(heard.split()) & set(PHRASE.split())) >= _WORDS_NEEDED:
            return heard
    raise Unavailable(f'It failed its test: "{PHRASE}" was heard as "{heard}".')
