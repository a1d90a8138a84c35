"""Hears utterances, from the microphone or from a file, and has them transcribed."""

from __future__ import annotations

import atexit
import os
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import TYPE_CHECKING, Generic, TypeVar

from voices.audio import RATE, Samples, read_audio, require_libraries
from voices.devices import Microphone
from voices.errors import Unavailable, missing_library
from voices.recognizer import Recognizer, Vocabulary

if TYPE_CHECKING:
    from voices.utterances import Segmenter

__all__ = ["Listener", "hear_file", "read_audio"]

T = TypeVar("T")

# The host's last word is still in the buffers, and in the room, when the speaker is done with it.
_ECHO_SAMPLES = round(0.2 * RATE)

_LONGEST_BACKLOG = 4  # A slow computer drops utterances rather than fall ever further behind.


class Listener(Generic[T]):
    """Listens to the default microphone from the moment that it is made.

    `on_start` is called when speech begins. It returns a stamp of the caller's choosing and the
    vocabulary to expect. Each start is followed, in order, by one `on_heard` with that stamp and
    the words, which are "" if there were none or `deafen` cut them off. After `on_fault` or
    `close` nothing more is called. The callbacks come on the listener's own threads.
    """

    def __init__(
        self,
        recognizer: Recognizer,
        on_start: Callable[[], tuple[T, Vocabulary]],
        on_heard: Callable[[T, str], None],
        on_fault: Callable[[Unavailable], None],
    ) -> None:
        self._recognizer = recognizer
        self._on_start, self._on_heard, self._on_fault = on_start, on_heard, on_fault
        self._segmenter = _segmenter()
        self._microphone = Microphone()
        self._gate = _Gate()
        self._closing = threading.Lock()
        self._closed = False
        self._started: tuple[T, Vocabulary] | None = None
        self._utterances: SimpleQueue[tuple[T, Vocabulary, Samples | None] | None] = SimpleQueue()
        self._threads = [
            threading.Thread(target=self._guard, args=(work,), name="voices-listener", daemon=True)
            for work in (self._detect, self._transcribe)
        ]
        for thread in self._threads:
            thread.start()
        # A thread that is inside a native library when Python exits can abort the process.
        atexit.register(self.close)

    def deafen(self) -> None:
        """Ignore the microphone, and drop an utterance that is under way."""
        self._gate.shut()

    def listen(self) -> None:
        """Undo `deafen`, as soon as the echo of the host's voice has passed."""
        self._gate.open()

    def close(self) -> None:
        self._stop()
        if threading.current_thread() not in self._threads:
            atexit.unregister(self.close)
            for thread in self._threads:
                thread.join(timeout=3)

    def _detect(self) -> None:
        from voices.utterances import Began, Ended

        was_hearing = True
        for samples in self._microphone.blocks():
            hearing = self._gate.admits(len(samples))
            if was_hearing and not hearing:
                self._segmenter.reset()
                self._end_utterance(None)
            was_hearing = hearing
            if not hearing:
                continue
            for event in self._segmenter.feed(samples):
                match event:
                    case Began() if not self._closed:
                        self._started = self._on_start()
                    case Ended(utterance):
                        self._end_utterance(utterance)

    def _end_utterance(self, samples: Samples | None) -> None:
        if self._started:
            self._utterances.put((*self._started, samples))
            self._started = None

    def _transcribe(self) -> None:
        while (utterance := self._utterances.get()) and not self._closed:
            stamp, vocabulary, samples = utterance
            words = ""
            if samples is not None and self._utterances.qsize() < _LONGEST_BACKLOG:
                words = self._recognizer.transcribe(samples, vocabulary)
            if not self._closed:
                self._on_heard(stamp, words)

    def _guard(self, work: Callable[[], None]) -> None:
        """Report a thread's death, whose traceback would otherwise land on the screen."""
        try:
            work()
        except Unavailable as fault:
            if self._stop():
                self._on_fault(fault)
        except Exception as error:
            if self._stop():
                self._on_fault(
                    Unavailable(f"Listening has failed ({error}). `whodunit setup` tests it.")
                )

    def _stop(self) -> bool:
        """Release the microphone, and say whether this call was the one that did."""
        with self._closing:
            if self._closed:
                return False
            self._closed = True
        self._utterances.put(None)
        self._microphone.close()
        return True


class _Gate:
    """Decides which blocks of sound count: none while it is shut, or for an echo's length after."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_shut = False
        self._echo_left = 0

    def shut(self) -> None:
        with self._lock:
            self._is_shut, self._echo_left = True, _ECHO_SAMPLES

    def open(self) -> None:
        with self._lock:
            self._is_shut = False

    def admits(self, sample_count: int) -> bool:
        with self._lock:
            if self._echo_left <= 0:
                return True
            if not self._is_shut:
                self._echo_left -= sample_count
            return False


def hear_file(path: str | os.PathLike[str], recognizer: Recognizer, vocabulary: Vocabulary) -> str:
    """The words in a recording, heard as the microphone would hear them."""
    return hear(read_audio(path), recognizer, vocabulary)


def hear(samples: Samples, recognizer: Recognizer, vocabulary: Vocabulary) -> str:
    """The words of every utterance in `samples`, run together."""
    segmenter = _segmenter()
    from voices.utterances import Ended

    events = [*segmenter.feed(samples), *segmenter.finish()]
    heard = (recognizer.transcribe(e.samples, vocabulary) for e in events if isinstance(e, Ended))
    return " ".join(words for words in heard if words)


def _segmenter() -> Segmenter:
    require_libraries()
    try:
        from voices.utterances import Segmenter
    except (ImportError, OSError) as error:
        raise missing_library(error) from error
    return Segmenter()
