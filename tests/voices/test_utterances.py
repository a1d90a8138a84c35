"""Voice detection, with the real detector."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from voices.audio import RATE, Samples, read_audio
from voices.utterances import Began, Ended, Segmenter


def events_in(*pieces: Samples) -> list[Began | Ended]:
    segmenter = Segmenter()
    return [*segmenter.feed(np.concatenate(pieces)), *segmenter.finish()]


def pause(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def test_a_long_pause_ends_an_utterance_and_a_short_one_does_not(
    spoken: Callable[[str], Samples],
) -> None:
    words = spoken("the library")
    events = events_in(words, pause(0.3), words, pause(1.2), words)
    assert [type(event) for event in events] == [Began, Ended, Began, Ended]


def test_an_utterance_keeps_its_first_and_last_sounds(spoken: Callable[[str], Samples]) -> None:
    words = spoken("fifty six")
    _, ended = events_in(pause(2), words, pause(2))
    assert isinstance(ended, Ended)
    assert words.tobytes() in ended.samples.tobytes()
    assert len(ended.samples) < len(words) + RATE


def test_endless_talk_is_cut_to_what_a_recogniser_can_take(
    spoken: Callable[[str], Samples],
) -> None:
    talk = np.resize(spoken("and then another thing happened"), 32 * RATE)
    lengths = [len(event.samples) for event in events_in(talk) if isinstance(event, Ended)]
    assert sum(lengths) >= len(talk)
    assert max(lengths) < 28 * RATE


def test_kitchen_noise_is_not_speech(recordings: Path) -> None:
    assert events_in(read_audio(recordings / "noise" / "kitchen.flac")[: 30 * RATE]) == []
