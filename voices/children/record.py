"""Sends the parent the default microphone's sample rate, and then all that it picks up."""

from voices.children.pipe import Kind, Parent, serve

_BLOCK_SECONDS = 0.02


def record(parent: Parent) -> None:
    import sounddevice

    # At the device's own rate, since many refuse any other.
    stream = sounddevice.RawInputStream(channels=1, dtype="int16", latency=3 * _BLOCK_SECONDS)
    stream.start()
    parent.send(Kind.READY, b"%d" % stream.samplerate)
    while True:
        block, _overflowed = stream.read(round(_BLOCK_SECONDS * stream.samplerate))
        parent.send(Kind.SOUND, bytes(block))


if __name__ == "__main__":
    serve(record)
