"""`whodunit setup`, against a mirror on the loopback address."""

import io
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest

from gm.cli import setup
from tests.voices.mirror import Mirror, serving
from voices import models, proof
from voices.errors import Unavailable
from voices.models import VOSK, WHISPER, installed

Capture = pytest.CaptureFixture[str]


@pytest.fixture(scope="module")
def whisper_files() -> dict[str, bytes]:
    if not WHISPER.is_installed:
        pytest.skip("needs `whodunit setup --recognizer whisper`")
    try:
        proof.recordings()
    except Unavailable as fault:
        pytest.skip(str(fault))
    return {file.name: file.read_bytes() for file in WHISPER.folder.iterdir()}


@pytest.fixture(autouse=True)
def mirror(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Mirror]:
    with serving() as server:
        monkeypatch.setenv("WHODUNIT_MODELS", str(tmp_path / "models"))
        monkeypatch.setenv("WHODUNIT_MIRROR", server.url)
        yield server
    shutil.rmtree(tmp_path / "models", ignore_errors=True)


@pytest.fixture
def whisper_on_offer(
    whisper_files: dict[str, bytes], mirror: Mirror, monkeypatch: pytest.MonkeyPatch
) -> None:
    """The mirror has a real Whisper, already converted, since the original is not kept."""
    monkeypatch.setattr(models, "MODELS", (VOSK, mirror.publish(WHISPER, whisper_files)))
    monkeypatch.setattr("voices.engines.whisper_weights.convert", shutil.copytree)


@pytest.mark.parametrize("answer", ["n\n", "what?\n", ""])
def test_it_says_what_it_would_fetch_and_fetches_nothing_without_a_yes(
    answer: str, mirror: Mirror, monkeypatch: pytest.MonkeyPatch, capfd: Capture
) -> None:
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert setup.run(yes=False) == 1
    assert "Vosk small English: 42 MB from 127.0.0.1" in capfd.readouterr().out
    assert mirror.requests == []


@pytest.mark.usefixtures("whisper_on_offer")
def test_it_falls_back_on_whisper_proves_it_and_never_fetches_again(
    mirror: Mirror, monkeypatch: pytest.MonkeyPatch, capfd: Capture
) -> None:
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n\n"))
    assert setup.run(yes=False) == 0
    out, err = capfd.readouterr()
    assert "answered 404" in out
    assert "100%" in out
    assert "it heard" in out
    assert (err, installed()) == ("", ["whisper"])

    mirror.requests.clear()
    assert setup.run(yes=True) == 0
    assert "it heard" in capfd.readouterr().out
    assert mirror.requests == []


@pytest.mark.usefixtures("whisper_on_offer")
def test_it_mends_a_damaged_model(capfd: Capture) -> None:
    WHISPER.folder.mkdir(parents=True)
    (WHISPER.folder / WHISPER.landmark).write_bytes(b"rubbish")
    assert setup.run(yes=True, recognizer="whisper") == 0
    out = capfd.readouterr().out
    assert out.index("damaged") < out.index("is ready")


@pytest.mark.usefixtures("whisper_on_offer")
def test_a_model_that_mishears_is_not_installed(
    monkeypatch: pytest.MonkeyPatch, capfd: Capture
) -> None:
    monkeypatch.setattr(proof, "recordings", lambda real=proof.recordings: [real()[0][:8000]])
    assert setup.run(yes=True, recognizer="whisper") == 1
    assert "failed its test" in capfd.readouterr().out
    assert installed() == []


@pytest.mark.usefixtures("whisper_on_offer")
def test_a_computer_that_cannot_speak_can_still_listen(
    monkeypatch: pytest.MonkeyPatch, capfd: Capture
) -> None:
    def mute() -> None:
        raise Unavailable("No speech engine.")

    monkeypatch.setattr(proof, "recordings", mute)
    assert setup.run(yes=True, recognizer="whisper") == 0
    assert "only be checked for loading" in capfd.readouterr().out
    assert installed() == ["whisper"]


def test_when_nothing_works_it_says_why_for_each_engine(
    mirror: Mirror, monkeypatch: pytest.MonkeyPatch, capfd: Capture
) -> None:
    monkeypatch.setattr(models, "MODELS", (mirror.publish_as_vosk(b"rubbish"), WHISPER))
    assert setup.run(yes=True) == 1
    out, err = capfd.readouterr()
    assert out.index("damaged") < out.index("answered 404") < out.index("played by typing")
    assert (err, installed()) == ("", [])


def test_control_c_is_not_a_traceback(monkeypatch: pytest.MonkeyPatch, capfd: Capture) -> None:
    def press_control_c() -> str:
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", press_control_c)
    assert setup.run(yes=False) == 130
    assert "again to carry on" in capfd.readouterr().out


def test_an_unknown_recogniser_is_a_wrong_call(capfd: Capture) -> None:
    assert setup.run(yes=True, recognizer="parrot") == 2
    assert "auto, vosk, whisper" in capfd.readouterr().out
