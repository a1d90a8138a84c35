"""Sorts what the microphone hears, and passes on the little of it that is meant for the host."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from gm.core.command import PASS
from gm.core.line import Line
from gm.core.phrase import Weight
from gm.language.lexicon import key_of
from gm.language.parser import is_plain_answer
from gm.language.reading import Reading
from gm.table.dialogue import Dialogue, Medium, Way
from gm.ui.room.attention import Attention, Heed
from gm.ui.room.intake import Intake
from gm.ui.room.narration import Caption, Narration
from gm.ui.room.phrases import room_phrase, room_verb
from gm.ui.room.presenter import Presenter
from gm.ui.room.speech import Speech

CALL_LASTS = 10.0
"""How many seconds the host waits for words, after its name or the push-to-talk key."""

Response: TypeAlias = Callable[[], None]


class Overhearing:
    def __init__(
        self,
        dialogue: Dialogue,
        intake: Intake,
        presenter: Presenter,
        narration: Narration,
        wake: Callable[[], None],
    ) -> None:
        self._dialogue, self._table = dialogue, dialogue.table
        self._intake, self._presenter, self._narration = intake, presenter, narration
        self._wake = wake
        self._attention = Attention(dialogue.table)
        self._call: asyncio.TimerHandle | None = None

    @property
    def called(self) -> bool:
        return self._call is not None

    @property
    def amid_talk(self) -> bool:
        return self._attention.amid_talk

    def push_to_talk(self) -> None:
        """One press starts it, and speaking or a second press ends it: no key is held down."""
        if self.called:
            self._hang_up()
        else:
            self._pick_up()

    def response_to(self, speech: Speech) -> Response | None:
        """What the host will do about it, or None if it was not meant for the host."""
        curtain, take = self._presenter.curtain, self._intake.take
        if speech.over_host and (not speech.addressed or is_plain_answer(speech.heard)):
            return self._without_name(speech)  # After a call, the host's own "Yes?" is no answer.
        if speech.addressed and not speech.words:
            return self._answer_call if speech.sure else None
        if speech.addressed:
            self._hang_up()
        if curtain.seat and (answer := curtain.decode(speech.words)):
            coded = Way(Medium.RECORDED, speech.stamp, sure=speech.sure and speech.apart)
            return partial(self._intake.as_seat, curtain.seat, answer, coded)
        verb = room_verb(speech.words)
        for_the_room = verb and (curtain.seat or verb == "everyone")
        about_phones = self._intake.reception.understands(speech.words)
        is_control = self._intake.controls.understands(speech.words)
        if speech.addressed and not speech.sure and (for_the_room or about_phones or is_control):
            # The room's own phrases get no read-back.
            return partial(self._narration.add, [Caption(Line("Sorry, say that again?"))])
        if speech.addressed or self._is_for_the_room(speech):
            return partial(take, speech.words, _way(speech))
        return None if self._intake.controls.desk.page else self._without_name(speech)

    def _without_name(self, speech: Speech) -> Response | None:
        dialogue, lone = self._dialogue, self._presenter.lone
        second_try = self._attention.ignored == 1
        heed = self._attention.heed(speech, self._read(speech), dialogue.unfinished(lone))
        match heed:
            case Heed.TAKE | Heed.CHECK:
                way = _way(speech, tentative=heed is Heed.CHECK)
                return partial(self._intake.take, speech.words, way)
            case Heed.ASK_AGAIN:
                return self._ask_again
            case Heed.IGNORE | Heed.MISSED if not speech.over_host and self._drop_guesses(speech):
                self._narration.remark("Never mind.")
            case Heed.MISSED if second_try and not self._presenter.curtain.seat:
                return lambda: self._presenter.present([dialogue.coach(lone)])
        return None

    def _drop_guesses(self, speech: Speech) -> bool:
        """Talk has gone on, so a later yes or name is not for the host. True if any was awaited."""
        floor = self._intake.floor
        if lapsed := bool(floor.unsigned) and " " in speech.words:
            floor.forget()
        return self._dialogue.drop_tentative() or lapsed

    def _answer_call(self) -> None:
        self._hang_up()
        self._pick_up()
        self._narration.add([Caption(Line("Yes?"))])

    def _ask_again(self) -> None:
        if notices := self._dialogue.ask_again(openly=not self._presenter.lone):
            self._narration.skip()
            self._presenter.present(notices)

    def _read(self, speech: Speech) -> Reading:
        """Words that make no command are a name or a guess only if they come when asked for."""
        prompt = not (self._attention.amid_talk or self._attention.ignored)
        return self._intake.read(speech.words, dictating=prompt and not self._table.status.talk)

    def _is_for_the_room(self, speech: Speech) -> bool:
        phrase, floor = room_phrase(speech.words), self._intake.floor
        reception, controls = self._intake.reception, self._intake.controls
        if controls.desk.page:
            is_answer = speech.words and controls.names_a_choice(speech.words)
            return bool(is_answer) and speech.sure and speech.apart
        if speech.words and reception.understands(speech.words):
            # Talk of phones is common, so it takes the host's name, unless the host has just asked.
            asked_for = (key_of(choice.words) for choice in reception.urgent_choices())
            return key_of(speech.words) in asked_for and speech.sure and speech.apart
        if self._presenter.curtain.seat and phrase and phrase.verb != "everyone":
            return phrase.weight is not Weight.COSTLY and speech.sure and speech.apart
        if not floor.unsigned:
            return False
        for_all = floor.unsigned.reading.command.verb == PASS and speech.sure
        return bool((phrase and for_all) or floor.named_alone(speech.words))

    def _pick_up(self) -> None:
        self._narration.skip()
        self._dialogue.stop_echoes()
        self._call = asyncio.get_running_loop().call_later(CALL_LASTS, self._hang_up)

    def _hang_up(self) -> None:
        if self._call:
            self._call.cancel()
            self._call = None
            self._wake()


def _way(speech: Speech, *, tentative: bool = False) -> Way:
    return Way(
        Medium.SPOKEN, speech.stamp, sure=speech.sure, rival=speech.rival, tentative=tentative
    )
