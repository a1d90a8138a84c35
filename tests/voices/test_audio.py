"""Reading recordings, sound or not."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from voices.audio import RATE, read_audio
from voices.errors import BadAudio


@pytest.mark.parametrize(("rate", "channels"), [(8_000, 1), (44_100, 2)])
def test_any_rate_and_layout_becomes_the_same_tone(
    tmp_path: Path, rate: int, channels: int
) -> None:
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / "tone.flac", np.tile(tone[:, None], channels), rate)
    samples = read_audio(tmp_path / "tone.flac")
    assert (samples.shape, samples.dtype.name) == ((RATE,), "float32")
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


@pytest.mark.parametrize("name", ["absent.wav", ".", "nul\x00.wav", "long" * 500])
def test_a_path_that_leads_to_no_file(tmp_path: Path, name: str) -> None:
    with pytest.raises(BadAudio, match="Check the path"):
        read_audio(tmp_path / name)


@pytest.mark.parametrize("content", [b"", b"not a recording", b"RIFF\x24\0\0\0WAVEfmt "])
@pytest.mark.parametrize("name", ["vote.wav", "vote.raw", "vote.mp3"])
def test_a_file_that_is_not_audio(
    tmp_path: Path, name: str, content: bytes, capfd: pytest.CaptureFixture[str]
) -> None:
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BadAudio, match=r"not audio.*WAV"):
        read_audio(tmp_path / name)
    assert capfd.readouterr() == ("", "")


def test_a_recording_far_too_long_for_a_command(tmp_path: Path) -> None:
    soundfile.write(tmp_path / "hour.wav", np.zeros(3600), 1)
    with pytest.raises(BadAudio, match="longer than"):
        read_audio(tmp_path / "hour.wav")


def test_samples_that_are_not_numbers_are_tamed(tmp_path: Path) -> None:
    soundfile.write(tmp_path / "odd.wav", np.tile([np.nan, np.inf, -9], 100), RATE, "FLOAT")
    assert np.abs(read_audio(tmp_path / "odd.wav")).max() <= 1
