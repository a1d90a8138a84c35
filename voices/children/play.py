"""Plays the clips that the parent sends. A new clip, even an empty one, cuts the last one short."""

import math
from queue import Empty

from voices.children.pipe import Kind, Parent, serve

RATE = 48_000
_BLOCK = RATE // 100
_BLOCK_BYTES = 2 * _BLOCK
_SILENCE = bytes(_BLOCK_BYTES)
_BUFFER_SECONDS = 0.04


def play(parent: Parent) -> None:
    import sounddevice

    stream = sounddevice.RawOutputStream(RATE, channels=1, dtype="int16", latency=_BUFFER_SECONDS)
    stream.start()
    # Silence after each clip pushes its end through the buffer before it is called finished.
    flush = _SILENCE * math.ceil(stream.latency * RATE / _BLOCK)
    parent.send(Kind.READY)
    while True:
        try:
            clip = parent.requests.get_nowait()
        except Empty:
            # A device that is let go to sleep swallows the first syllable when it wakes.
            stream.write(_SILENCE)
            continue
        if clip:
            parent.send(Kind.STARTED)
            clip += flush
            for start in range(0, len(clip), _BLOCK_BYTES):
                if not parent.requests.empty():
                    break
                stream.write(clip[start : start + _BLOCK_BYTES])
            parent.send(Kind.FINISHED)


if __name__ == "__main__":
    serve(play)
