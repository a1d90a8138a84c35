"""The listener on a real audio path."""

import time
from collections.abc import Callable
from contextlib import closing
from queue import SimpleQueue

import pytest

from tests.voices.sound_card import SoundCard
from voices.audio import Samples
from voices.casting import Part
from voices.errors import Unavailable
from voices.listener import Listener
from voices.recognizer import Recognizer, Vocabulary
from voices.speaker import Speaker

VOCABULARY = Vocabulary(frozenset({"yes", "no", "search", "the", "library"}))
PATIENCE = 30


class Ear:
    """Stamps each utterance with its number, and collects what the listener reports."""

    def __init__(self, recognizer: Recognizer) -> None:
        self.starts = 0
        self.on_start: Callable[[], None] = lambda: None
        self._reports: SimpleQueue[tuple[int, str] | Unavailable] = SimpleQueue()
        self.listener = Listener(
            recognizer, self._stamp, lambda *heard: self._reports.put(heard), self._reports.put
        )

    def next_report(self) -> tuple[int, str] | Unavailable:
        return self._reports.get(timeout=PATIENCE)

    def close(self) -> None:
        self.listener.close()
        assert self._reports.empty()

    def _stamp(self) -> tuple[int, Vocabulary]:
        self.starts += 1
        self.on_start()
        return self.starts, VOCABULARY


def test_speech_is_heard_with_the_stamp_that_it_got_when_it_began(
    card: SoundCard,
    whisper: Recognizer,
    spoken: Callable[[str], Samples],
    capfd: pytest.CaptureFixture[str],
) -> None:
    with closing(Ear(whisper)) as ear:
        card.speak(spoken("search the library"))
        assert ear.next_report() == (1, "search the library")
        card.speak(spoken("no"))
        assert ear.next_report() == (2, "no")
    assert capfd.readouterr() == ("", "")


def test_the_host_misses_its_own_voice_but_not_a_prompt_answer(
    echoing_card: SoundCard, whisper: Recognizer, spoken: Callable[[str], Samples]
) -> None:
    host = Part("Narrator", "male", "middle", "steady")
    yes = spoken("yes")
    with closing(Speaker()) as speaker, closing(Ear(whisper)) as ear:
        speaker.say("Search the library.", host)
        assert ear.next_report() == (1, "search the library"), "the room does not echo"

        ear.listener.deafen()
        speaker.say("Say yes or no.", host)
        ear.listener.listen()
        time.sleep(0.2)  # the gap that people leave between turns
        echoing_card.speak(yes)
        assert ear.next_report() == (2, "yes")


def test_deafening_drops_an_utterance_that_is_under_way(
    card: SoundCard, whisper: Recognizer, spoken: Callable[[str], Samples]
) -> None:
    with closing(Ear(whisper)) as ear:
        ear.on_start = ear.listener.deafen
        card.speak(spoken("search the library"))
        assert ear.next_report() == (1, "")


def test_unplugging_is_reported_once_and_prints_nothing(
    card: SoundCard, whisper: Recognizer, capfd: pytest.CaptureFixture[str]
) -> None:
    with closing(Ear(whisper)) as ear:
        card.unplug()
        assert "No microphone" in str(ear.next_report())
    with pytest.raises(Unavailable, match="No microphone"):
        Ear(whisper)
    assert capfd.readouterr() == ("", "")


def test_a_recogniser_that_fails_is_reported(
    card: SoundCard, spoken: Callable[[str], Samples]
) -> None:
    class Broken:
        name = "broken"

        def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
            raise RuntimeError("out of memory")

    with closing(Ear(Broken())) as ear:
        card.speak(spoken("yes"))
        assert "out of memory" in str(ear.next_report())
