"""Each installed English engine on real audio, and what is said when there is none."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
import soundfile

from voices.audio import RATE, Samples
from voices.errors import Unavailable
from voices.listener import hear, hear_file
from voices.models import MODELS, VOSK, WHISPER, Model, installed
from voices.recognizer import Recognizer, Vocabulary, load

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
COMMANDS = "yes no fifteen fifty i vote for the doctor margot search library"
VOCABULARY = Vocabulary(
    frozenset([*DIGITS, *COMMANDS.split()]), ("I vote for", "Margot", "the doctor")
)


def plant_damaged(model: Model) -> None:
    landmark = model.folder / model.landmark
    landmark.parent.mkdir(parents=True)
    landmark.write_bytes(b"rubbish")


@pytest.mark.parametrize(
    "spellings",
    [("yes",), ("no",), ("fifteen", "15"), ("fifty", "50"), ("i vote for the doctor",)],
    ids=lambda spellings: spellings[0],
)
def test_a_command_in_a_synthetic_voice(
    recognizer: Recognizer, spoken: Callable[[str], Samples], spellings: tuple[str, ...]
) -> None:
    assert hear(spoken(spellings[0]), recognizer, VOCABULARY) in spellings


def test_digits_in_real_voices(recognizer: Recognizer, recordings: Path) -> None:
    clips = sorted((recordings / "digits").glob("*_1.wav"))[::4]
    right = [
        hear_file(clip, recognizer, VOCABULARY) in (clip.name[0], DIGITS[int(clip.name[0])])
        for clip in clips
    ]
    assert sum(right) >= 0.8 * len(clips) > 0


def test_a_hint_gives_whisper_the_spelling_of_a_name(
    whisper: Recognizer, spoken: Callable[[str], Samples]
) -> None:
    assert hear(spoken("Margot"), whisper, VOCABULARY) == "margot"


def test_whisper_does_not_bend_other_talk_into_commands(
    whisper: Recognizer, recordings: Path
) -> None:
    labels = json.loads((recordings / "orders" / "labels.json").read_bytes())
    for name in sorted(labels)[:3]:
        words = hear_file(recordings / "orders" / name, whisper, VOCABULARY).split()
        assert len(words) > 4
        assert not {"yes", "no", "vote", "doctor", "margot"} & set(words)


def test_whisper_does_not_drop_words_for_being_outside_the_vocabulary(
    whisper: Recognizer, spoken: Callable[[str], Samples]
) -> None:
    heard = hear(spoken("Good evening. It is your turn."), whisper, Vocabulary(frozenset()))
    assert heard.endswith("your turn")


def test_whisper_takes_down_a_long_sentence_to_its_end(
    whisper: Recognizer, spoken: Callable[[str], Samples]
) -> None:
    sentence = (
        "I was reading in the library until eleven, and then I walked through the garden, "
        "where I saw a tall man carrying a heavy box towards the river in the middle of the night"
    )
    wordy = Vocabulary(frozenset(), tuple(f"Suspect {number}" for number in range(500)))
    assert whisper.transcribe(spoken(sentence), wordy).endswith("of the night")


@pytest.mark.parametrize("seconds", [0, 1])
def test_silence_is_nothing(recognizer: Recognizer, tmp_path: Path, seconds: int) -> None:
    silence = np.zeros(seconds * RATE, np.float32)
    soundfile.write(tmp_path / "silence.wav", silence, 8_000)
    assert hear_file(tmp_path / "silence.wav", recognizer, VOCABULARY) == ""
    assert recognizer.transcribe(silence, VOCABULARY) == ""


def test_with_no_model_the_player_is_sent_to_setup(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("WHODUNIT_MODELS", str(tmp_path / "absent"))
    assert installed() == []
    with pytest.raises(Unavailable, match="`whodunit setup`"):
        load("auto")
    with pytest.raises(Unavailable, match="`whodunit setup --recognizer vosk`"):
        load("vosk")


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.engine)
def test_a_damaged_model_is_named_and_nothing_is_printed(
    model: Model, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capfd: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setenv("WHODUNIT_MODELS", str(tmp_path))
    plant_damaged(model)
    with pytest.raises(Unavailable, match=f"{model.title} .* is damaged"):
        load("auto")
    assert capfd.readouterr() == ("", "")


def test_a_missing_library_is_named(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("WHODUNIT_MODELS", str(tmp_path))
    monkeypatch.delitem(sys.modules, "voices.engines.vosk", raising=False)
    monkeypatch.setitem(sys.modules, "vosk", None)
    plant_damaged(VOSK)
    with pytest.raises(Unavailable, match=r"library could not be loaded .*vosk"):
        load("vosk")


@pytest.mark.usefixtures("whisper")
def test_whisper_stands_in_for_a_damaged_vosk(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / WHISPER.name).symlink_to(WHISPER.folder)
    monkeypatch.setenv("WHODUNIT_MODELS", str(tmp_path))
    plant_damaged(VOSK)
    assert installed() == ["vosk", "whisper"]
    assert load("auto").name == "whisper"
