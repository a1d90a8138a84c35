"""Messages between a child and its parent, and the child's end of the pipe that carries them."""

import os
import threading
from collections.abc import Callable, Iterator
from enum import IntEnum
from queue import SimpleQueue
from struct import Struct
from typing import IO

_HEADER = Struct("<BI")


class Kind(IntEnum):
    READY = 0
    REQUEST = 1
    SOUND = 2
    STARTED = 3
    FINISHED = 4
    FAULT = 5
    NO_LIBRARY = 6


Message = tuple[Kind, bytes]


def write(stream: IO[bytes], kind: Kind, body: bytes) -> None:
    stream.write(_HEADER.pack(kind, len(body)) + body)
    stream.flush()


def read(stream: IO[bytes]) -> Iterator[Message]:
    """Every whole message, until the other end closes or dies."""
    while len(header := stream.read(_HEADER.size)) == _HEADER.size:
        kind, length = _HEADER.unpack(header)
        if len(body := stream.read(length)) == length:
            yield Kind(kind), body


class Parent:
    """The process that started this one. When it hangs up or is killed, this one exits."""

    def __init__(self) -> None:
        self.requests: SimpleQueue[bytes] = SimpleQueue()
        self.on_hang_up: Callable[[], None] = lambda: None
        self._incoming = _take_over(0, "rb")
        self._outgoing = _take_over(1, "wb")
        threading.Thread(target=self._watch, daemon=True).start()

    def send(self, kind: Kind, body: bytes = b"") -> None:
        write(self._outgoing, kind, body)

    def _watch(self) -> None:
        try:
            for _, body in read(self._incoming):
                self.requests.put(body)
            self.on_hang_up()
        finally:
            os._exit(0)  # The main thread may be stuck in native code.


def serve(work: Callable[[Parent], None]) -> None:
    """Run a child's work, tell the parent if it fails, and exit."""
    parent = Parent()
    try:
        work(parent)
    except Exception as error:
        # sounddevice reports a missing PortAudio as OSError while it is being imported.
        missing = isinstance(error, ImportError) or "library not found" in str(error)
        reason = str(error) or type(error).__name__
        parent.send(Kind.NO_LIBRARY if missing else Kind.FAULT, reason.encode(errors="replace"))
    finally:
        os._exit(0)  # PortAudio can hang in its exit handler once a device has gone.


def _take_over(descriptor: int, mode: str) -> IO[bytes]:
    """Move a standard stream out of the reach of libraries that print."""
    private = os.fdopen(os.dup(descriptor), mode)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, descriptor)
    os.close(nowhere)
    return private
