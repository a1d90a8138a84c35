"""What the host is listening for at one moment, and so what it makes of a recogniser's guesses.

It holds only frozen data, so that it can be used on the listener's thread.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from math import exp, log

from gm.core.command import NO, YES, Command
from gm.core.line import NARRATOR
from gm.core.offer import Offer
from gm.core.phrase import TEXT
from gm.core.status import Place
from gm.language.address import calls, signed
from gm.language.lexicon import Lexicon, key_of
from gm.language.parser import is_plain_answer, understand
from gm.language.reading import Certainty, Reading, Unclear, Understood, Unfinished
from gm.language.words import first_sentence, tokenise
from gm.table.phrases import TABLE_VERBS
from gm.ui.room.controls.phrases import WORDS, control_in
from gm.ui.room.speech import Speech
from gm.ui.speech.vocabulary import vocabulary
from voices.transcript import Guess, Transcript, Vocabulary

# What each kind of sense adds to a guess's doubt, as a log probability. These are small, so that
# they settle close calls and never bend a clear request into a legal one.
_FOR_CERTAINTY = {Certainty.EXACT: 0.0, Certainty.CLOSE: 1.0, Certainty.DOUBTFUL: 1.5}
_FOR_A_STRAY_WORD = 2.0
_NOT_LEGAL = 0.7
_ALWAYS_OPEN = 2.0
_NAME_ALONE = 3.0
_NOT_OPEN = 4.0
_UNFINISHED = 3.0
_NO_SENSE = 9.0
_CUT_SHORT = 1.0

_FAR_FETCHED = 5.0  # for words that may not be meant for the host at all
_RIVAL_WITHIN = 0.5
_CLEARLY_BETTER = 1.0
_SURE_WITHIN = 4.5  # of a perfect fit
_SURE_OF_A_YES_WITHIN = 2.5

# Seconds of silence that end an utterance.
_WHEN_COMPLETE = 0.38
_WHEN_MORE_MAY_COME = 0.7
_WHEN_MORE_MUST_COME = 1.3
_LONGEST_RAMBLE = 20  # words


@dataclass(frozen=True)
class Sense:
    """One way to take one guess."""

    guess: Guess
    words: str
    addressed: bool
    reading: Reading
    cost: float
    cut_short: bool = False
    """Other talk followed these words."""

    @property
    def command(self) -> Command | None:
        return self.reading.command if isinstance(self.reading, Understood) else None


@dataclass(frozen=True)
class Expectation:
    lexicon: Lexicon
    offers: Sequence[Offer]
    stamp: int = 0
    after: Unfinished | None = None
    places: Sequence[Place] = ()
    answers: Sequence[Sequence[str]] = ()
    """What means something to the room just now, though it is no move: "open", or a name.

    Each comes with all the ways to say it, the usual one first.
    """
    wake_name: str = NARRATOR
    called: bool = False
    """The next words are for the host, with or without its name."""
    talk: bool = False
    has_controls: bool = False
    """Settings can be changed, after the host's name. They are rare, and so get no hints."""

    @cached_property
    def vocabulary(self) -> Vocabulary:
        commands = [offer.command for offer in self.offers]
        usual = vocabulary(self.lexicon, commands, [[self.wake_name], *self.answers])
        return replace(usual, phrases=usual.phrases | WORDS) if self.has_controls else usual

    def interpret(self, transcript: Transcript) -> Speech:
        best, *others = senses = self.senses(transcript)
        close = (s for s in others if s.cost <= best.cost + _RIVAL_WITHIN and s.command)
        rival = next((s.command for s in close if s.command != best.command), None)
        if best.guess.doubt > _FAR_FETCHED and not (best.addressed or self.called):
            best, rival = next(self._senses_of(Guess(transcript.verbatim))), None
        if _takes_text(best.reading):
            best, rival = self._as_dictated(transcript, senses), None
        better_heard = (s for s in others if s.guess.doubt < best.guess.doubt - _CLEARLY_BETTER)
        bent = any(s.command not in (None, best.command) for s in better_heard)
        sure = not (rival or bent) and _is_clear(best, transcript.murk)
        rival = rival if rival and self._is_offered(rival) else None
        addressed = best.addressed or self.called
        heard, verbatim = best.guess.text, transcript.verbatim
        return Speech(heard, best.words, self.stamp, addressed, sure, rival, verbatim=verbatim)

    def patience(self, transcript: Transcript) -> float:
        sense = self.senses(transcript)[0]
        addressed, tokens = sense.addressed or self.called, tokenise(sense.words)
        if sense.cut_short or (self.talk and not addressed and isinstance(sense.reading, Unclear)):
            return 0
        match sense.reading:
            case _ if self._is_answer(sense.words):
                return _WHEN_MORE_MAY_COME if self._is_name(sense.words) else _WHEN_COMPLETE
            case Understood(command) if TEXT in command.slots:
                return _WHEN_MORE_MUST_COME
            case Understood(command, certainty):
                goes_on = certainty is Certainty.DOUBTFUL or self._may_go_on(command, tokens)
                return _WHEN_MORE_MAY_COME if goes_on else _WHEN_COMPLETE
            case Unfinished():
                return _WHEN_MORE_MUST_COME
        if addressed or any(TEXT in offer.command.slots for offer in self.offers):
            return _WHEN_MORE_MAY_COME if len(tokens) < _LONGEST_RAMBLE else 0
        strays = sum(not span.meanings for span in self.lexicon.spans(tokens[:_LONGEST_RAMBLE]))
        return _WHEN_MORE_MUST_COME if tokens and strays < 2 else 0

    def senses(self, transcript: Transcript) -> list[Sense]:
        """Likeliest first. There is always one."""
        guesses = transcript.guesses or (Guess(""),)
        found = (sense for guess in guesses for sense in self._senses_of(guess))
        return sorted(_pooled(sorted(found, key=_cost_of)), key=_cost_of)

    def _senses_of(self, guess: Guess) -> Iterator[Sense]:
        ways = calls(guess.text, self.wake_name)
        for words, firm in ways:
            whole = self._sense(guess, words, addressed=True)
            if firm or _is_plain(whole.reading):
                yield whole
            if (opening := first_sentence(words)) != words:
                part = self._sense(guess, opening, addressed=True)
                if _is_plain(part.reading) and not _takes_text(part.reading):
                    yield replace(part, cost=part.cost + _CUT_SHORT, cut_short=True)
        if not any(firm for _, firm in ways):
            yield self._sense(guess, guess.text, addressed=False)

    def _sense(self, guess: Guess, words: str, *, addressed: bool) -> Sense:
        _, unsigned = signed(words, self.places, loosely=False)
        reading = understand(unsigned, self.lexicon, self.offers, self.after)
        if self._is_answer(words):
            cost = 0.0
        elif self.has_controls and (addressed or self.called) and control_in(words):
            reading, cost = Unclear(), _ALWAYS_OPEN
        elif addressed and not words:
            cost = _NAME_ALONE
        elif self.talk and not (addressed or self.called):
            cost = max(self._cost(reading), _NOT_OPEN)
        else:
            cost = self._cost(reading)
        return Sense(guess, words, addressed, reading, guess.doubt + cost)

    def _cost(self, reading: Reading) -> float:
        if isinstance(reading, Unclear):
            return _NO_SENSE
        command, strays = reading.command, _FOR_A_STRAY_WORD * reading.strays
        phrase = self.lexicon.phrase(command)
        if self._is_offered(command) or (self.after and command.verb == self.after.command.verb):
            cost = 0.0
        elif command.verb in TABLE_VERBS - {YES, NO} or phrase.standing or phrase.weight.asks:
            cost = 0.0 if self.talk else _ALWAYS_OPEN
        elif self._is_offered(Command(command.verb)):
            cost = _NOT_LEGAL
        else:
            cost = _NOT_OPEN
        cost += (
            _FOR_CERTAINTY[reading.certainty] if isinstance(reading, Understood) else _UNFINISHED
        )
        return min(cost + strays, _NO_SENSE - _CUT_SHORT / 2)

    def _as_dictated(self, transcript: Transcript, senses: Sequence[Sense]) -> Sense:
        """A player's own words are taken as they sound, however unlike the game's they are."""
        verbatim = self._senses_of(Guess(transcript.verbatim))
        candidates = (*verbatim, *sorted(senses, key=lambda sense: sense.guess.doubt))
        return next(sense for sense in candidates if _takes_text(sense.reading))

    def _is_offered(self, command: Command) -> bool:
        named = {pair for pair in command.slots.items() if pair[0] != TEXT}
        offered = (offer.command for offer in self.offers)
        return any(each.verb == command.verb and named <= each.slots.items() for each in offered)

    def _is_answer(self, words: str) -> bool:
        return bool(words) and " ".join(tokenise(words)) in map(key_of, chain(*self.answers))

    def _is_name(self, words: str) -> bool:
        return signed(words, self.places, loosely=True)[0] is not None

    def _may_go_on(self, command: Command, tokens: Sequence[str]) -> bool:
        """True of "twenty", of "no" before a repair, and of a phrase with parts yet to name."""
        slots = self.lexicon.phrase(command).slots
        open_ended = len(command.slots) < len(slots) and all(slot.optional for slot in slots)
        tens = tokens[-1] in {str(n) for n in range(20, 100, 10)}
        return open_ended or tens or (command.verb == NO and self.after is not None)


def _is_clear(sense: Sense, murk: float) -> bool:
    """Any grunt can be taken for a yes or the host's name, so those must fit the sound best."""
    if sense.command == Command(YES) or is_plain_answer(sense.words) or not sense.words:
        return sense.guess.doubt < 1 and sense.guess.doubt + murk <= _SURE_OF_A_YES_WITHIN
    return sense.guess.doubt + murk <= _SURE_WITHIN


def _cost_of(sense: Sense) -> float:
    return sense.cost


def _pooled(senses: Sequence[Sense]) -> Iterator[Sense]:
    """The first way to say a command gets the probability of them all: "4", "four", "number 4"."""
    seen = set()
    for sense in senses:
        if sense.command and (key := (sense.command, sense.addressed)) not in seen:
            seen.add(key)
            costs = (other.cost for other in senses if (other.command, other.addressed) == key)
            yield replace(sense, cost=sense.cost - log(sum(exp(sense.cost - c) for c in costs)))
        else:
            yield sense


def _takes_text(reading: Reading) -> bool:
    return isinstance(reading, Understood) and TEXT in reading.command.slots


def _is_plain(reading: Reading) -> bool:
    return isinstance(reading, Understood) and reading.cued and not reading.strays
