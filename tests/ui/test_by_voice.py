"""The real program on a virtual sound card, with real engines. The players' voices are synthetic."""

import queue
import subprocess
import threading
import time
from contextlib import closing, contextmanager

import numpy as np
import pytest
import soundfile

from gm.table import saves
from tests.kit import ROOT
from tests.kit.process import WHODUNIT, Client
from tests.kit.sitting import Sitting, new_match
from tests.voices.sound_card import plugged_in
from voices.audio import RATE
from voices.casting import SystemVoice, Voice
from voices.errors import Unavailable
from voices.listener import hear
from voices.models import installed
from voices.recognizer import Vocabulary, load
from voices.synthesizer import Synthesizer

pytestmark = [
    pytest.mark.skipif(not installed(), reason="needs `whodunit setup`"),
    pytest.mark.xdist_group("by-voice"),
]


@pytest.fixture(scope="module")
def spoken():
    try:
        synthesizer = Synthesizer()
    except Unavailable as fault:
        pytest.skip(str(fault))
    voice = Voice(SystemVoice("en-us+m3", "male"), 0, 150)
    with closing(synthesizer):
        yield lambda text: synthesizer.render(text, voice, RATE)


@pytest.fixture
def ballot(tmp_path):
    """A save in which only Ann has yet to vote."""
    save = tmp_path / "game.jsonl"
    Sitting(match=new_match("Ann", save=save)).play_until("accusation").match.close()
    return save


def votes(save):
    with closing(saves.reopen(save)) as match:
        return [count.votes["Ann"] for count in match.view(None).board.counts]


class Host:
    def __init__(self, process):
        self.said = []
        self._lines = queue.SimpleQueue()
        threading.Thread(
            target=lambda: [*map(self._lines.put, process.stdout)], daemon=True
        ).start()

    def until(self, text):
        while not any(text in line for line in self.said[-1:]):
            try:
                self.said.append(self._lines.get(timeout=60))
            except queue.Empty:
                pytest.fail(f"no {text!r} in {''.join(self.said)}")

    def until_listening(self, choices):
        self.until(f"You can type: {choices}")
        while not any("microphone is live" in line for line in self.said):
            self.until("microphone is live")
        time.sleep(0.4)


@contextmanager
def hosting(save):
    command = [*WHODUNIT, "resume", save, "--ui", "plain", "--timers", "off"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen(command, **pipes) as process:
        yield Host(process)
        process.stdin.close()
        assert process.wait(30) == 0


@pytest.mark.parametrize("echo", [False, True])
def test_a_spoken_vote_is_read_back_confirmed_and_counted(ballot, spoken, echo):
    with plugged_in(echo=echo) as card, hosting(ballot) as host:
        host.until_listening("vote for")
        with card.recording() as tape:
            card.speak(spoken("I vote for the doctor."))
            host.until("Vote for Susan. Is that right?")
            host.until_listening("yes")
        # The read-back was itself the words of a vote, and it ended on "right".
        time.sleep(2)
        card.speak(spoken("Yes please."))
        host.until("Martha accuses Susan")
    assert votes(ballot) == ["Bot 2"]
    assert len([line for line in host.said if line.startswith("Heard:")]) == 2
    assert np.abs(tape[0]).max() > 0.05
    expected = Vocabulary(frozenset(("vote", "for", "susan", "is", "that", "right")))
    assert "right" in hear(tape[0], load("auto"), expected)


def test_a_recorded_vote_takes_the_same_path(ballot, spoken, tmp_path):
    soundfile.write(recording := tmp_path / "vote.wav", spoken("I vote for the doctor."), RATE)
    with Client("resume", ballot) as game:
        heard, _, waiting = game.send(b'{"seat": "Ann", "audio": "%s"}' % bytes(recording))
        assert (heard["verb"], heard["slots"]) == ("vote", {"suspect": "doctor"})
        assert [option["verb"] for option in waiting["options"]["Ann"]] == ["yes", "no"]
        game.say("Ann", "yes")
    assert votes(ballot) == ["Bot 2"]
