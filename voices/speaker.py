"""Says lines aloud, each in the voice of its part."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from voices.audio import to_pcm
from voices.casting import Cast, Part, Voice
from voices.devices import POLL_SECONDS, Loudspeaker
from voices.errors import Unavailable
from voices.rehearsal import Cue, Rehearsal
from voices.script import passages
from voices.synthesizer import Synthesizer

# The pause between sentences comes before the next one, not after the last: that way `say`
# returns, and the microphone can open, the moment that a question ends.
_BREATH_SECONDS = 0.18


class Speaker:
    """The host's voice. Any thread may use it; sounds take turns and never overlap."""

    def __init__(self) -> None:
        with ExitStack() as opened:
            self._synthesizer = opened.enter_context(closing(Synthesizer()))
            self._loudspeaker = opened.enter_context(closing(Loudspeaker()))
            self._rehearsal = opened.enter_context(closing(Rehearsal(self._render)))
            self._opened = opened.pop_all()
        self._cast = Cast(self._synthesizer.voices)
        self._casting = threading.Lock()
        self._floor = threading.Lock()
        self._closed = threading.Event()
        self._quiet_since = 0.0

    def say(
        self,
        text: str,
        part: Part,
        on_sound: Callable[[], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> None:
        """Speak, and return when done or cancelled. `on_sound` is called at the first sound."""

        def stop() -> bool:
            return self._closed.is_set() or (cancel is not None and cancel.is_set())

        cues = self._cues(text, part)
        with self._floor, self._faults_ignored_once_closed():
            for index, cue in enumerate(cues):
                sound = self._rehearsal.take(cue)
                if index + 1 < len(cues):
                    self._rehearsal.prepare(cues[index + 1])
                while not stop() and not (sound.done() and self._has_drawn_breath()):
                    time.sleep(POLL_SECONDS)
                if stop():
                    sound.cancel()
                    return
                if pcm := sound.result():
                    self._loudspeaker.play(pcm, on_sound, stop)
                    self._quiet_since, on_sound = time.monotonic(), None

    def prepare(self, text: str, part: Part) -> None:
        """Start to render a line that will be said soon."""
        for cue in self._cues(text, part)[:1]:
            self._rehearsal.prepare(cue)

    def chime(self) -> None:
        """Ring a soft bell, and return when it has died away."""
        with self._floor, self._faults_ignored_once_closed():
            self._loudspeaker.play(_bell(), None, self._closed.is_set)

    def close(self) -> None:
        """Stop any sound and end the child processes. From now on the speaker is mute."""
        self._closed.set()
        self._opened.close()

    def _cues(self, text: str, part: Part) -> list[Cue]:
        with self._casting:
            voice = self._cast.voice_of(part)
        return [(passage, voice) for passage in passages(text)]

    def _render(self, passage: str, voice: Voice) -> bytes:
        return to_pcm(self._synthesizer.render(passage, voice, Loudspeaker.RATE))

    def _has_drawn_breath(self) -> bool:
        return time.monotonic() - self._quiet_since >= _BREATH_SECONDS

    @contextmanager
    def _faults_ignored_once_closed(self) -> Iterator[None]:
        try:
            yield
        except Unavailable:
            if not self._closed.is_set():
                raise


def _bell() -> bytes:
    import numpy as np

    seconds = np.arange(round(0.7 * Loudspeaker.RATE)) / Loudspeaker.RATE
    tone = np.sin(2 * np.pi * 880 * seconds) + 0.3 * np.sin(2 * np.pi * 1320 * seconds)
    attack = np.minimum(seconds / 0.005, 1)  # A sudden start would click.
    return to_pcm((0.2 * tone * attack * np.exp(-8 * seconds)).astype(np.float32))
