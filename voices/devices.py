"""The default loudspeaker and microphone, each behind a child process."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from voices.audio import RATE, Samples, from_pcm
from voices.child import Child
from voices.children import play
from voices.errors import Unavailable, for_this_system

POLL_SECONDS = 0.01
_STALL_SECONDS = 5.0  # An unplugged device may go quiet without any error.


class Loudspeaker:
    """Plays 16-bit mono sound at `Loudspeaker.RATE`, one clip at a time."""

    RATE = play.RATE

    def __init__(self) -> None:
        self._child = Child(
            "play",
            trouble="No loudspeaker is working",
            remedy="Connect one and make it the default output in the system's sound settings.",
        )
        self._child.receive()

    def play(
        self, pcm: bytes, on_sound: Callable[[], None] | None, stop: Callable[[], bool]
    ) -> None:
        """Return when the clip has been heard, or as soon as `stop` is true."""
        self._child.send(pcm)
        self._child.receive(_STALL_SECONDS)
        deadline = time.monotonic() + len(pcm) / 2 / self.RATE + _STALL_SECONDS
        finished = False
        try:
            if on_sound:
                on_sound()
            while not (finished or stop()):
                finished = self._child.poll(POLL_SECONDS) is not None
                if not finished and time.monotonic() > deadline:
                    raise self._child.fault("it has stalled")
        finally:
            if not finished:
                self._child.send(b"")
                with suppress(Unavailable):  # The next clip will report it.
                    self._child.receive(_STALL_SECONDS)

    def close(self) -> None:
        self._child.close()


class Microphone:
    """Gives what the microphone picks up, a few hundredths of a second at a time."""

    def __init__(self) -> None:
        self._child = Child(
            "record",
            trouble="No microphone is working",
            remedy=for_this_system(
                linux="Connect one and make it the default input in the system's sound settings.",
                macos="Connect one, and allow your terminal to use it in "
                "System Settings > Privacy & Security > Microphone.",
                windows="Connect one, and let desktop apps use it in "
                "Settings > Privacy & security > Microphone.",
            ),
        )
        self._rate = int(self._child.receive())

    def blocks(self) -> Iterator[Samples]:
        """Sound without end, until the device fails or is closed and Unavailable is raised."""
        import soxr

        resampler = soxr.ResampleStream(self._rate, RATE, num_channels=1)
        while True:
            yield resampler.resample_chunk(from_pcm(self._child.receive(_STALL_SECONDS)))

    def close(self) -> None:
        self._child.close()
