"""A save on disk: JSON Lines that are only ever appended to, each synced before it counts."""

import contextlib
import os
import re
import sys
import zlib
from pathlib import Path
from typing import Any, Self

import msgspec

from gm.core.fault import Fault
from gm.table.entries import Entry, Header

# Each line ends with a checksum that runs on from the line before it, which shows up a changed
# character and also a line that has been lost, doubled or moved.
_SUMMED = re.compile(rb'(\{.*),"sum":"([0-9a-f]{8})"\}', re.DOTALL)


class CannotWrite(Fault):
    """Nothing was added, and the save is as it was."""


class Journal:
    def __init__(self, path: Path, flags: int) -> None:
        self.path = path
        self._length = 0
        self._sum = 0
        try:
            self._file = os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0) | flags, 0o600)
        except FileNotFoundError:
            raise Fault(f"There is no save at {path}. Check the name.") from None
        except OSError as error:
            raise Fault(f"Cannot open the save {path}: {error.strerror}.") from None
        try:
            _lock(self._file)
        except OSError:
            self.close()
            raise Fault(f"{path} is open in another Whodunit. Quit that one first.") from None

    @classmethod
    def create(cls, path: Path, header: Header[Any]) -> Self:
        with contextlib.suppress(OSError):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if path.exists() and (not path.is_file() or path.stat().st_size):
            raise Fault(f"{path} already exists. Resume it, or save under another name.")
        journal = cls(path, os.O_CREAT)
        with contextlib.suppress(OSError):  # Some disks have no permissions to set.
            path.chmod(0o600)
        journal.append(header)
        _sync_folder(path.parent)
        return journal

    @classmethod
    def reopen(cls, path: Path) -> Self:
        if path.exists() and not path.is_file():
            raise Fault(f"{path} is not a file. Give the save itself.")
        return cls(path, 0)

    def read(self) -> list[bytes]:
        """Every whole line. A torn last one was never acknowledged, and will be written over."""
        with open(self._file, "rb", closefd=False) as file:
            data = file.read()
        self._length = data.rfind(b"\n") + 1
        return data[: self._length].split(b"\n")[:-1]

    def verify(self, line: bytes) -> bool:
        """Call with each line in order."""
        if not (found := _SUMMED.fullmatch(line.rstrip(b"\r"))):
            return False
        self._sum = zlib.crc32(found[1], self._sum)
        return self._sum == int(found[2], 16)

    def append(self, entry: Header[Any] | Entry) -> None:
        body = msgspec.json.encode(entry).removesuffix(b"}")
        checksum = zlib.crc32(body, self._sum)
        unwritten = line = b'%s,"sum":"%08x"}\n' % (body, checksum)
        try:
            os.ftruncate(self._file, self._length)
            os.lseek(self._file, self._length, os.SEEK_SET)
            while unwritten:
                unwritten = unwritten[os.write(self._file, unwritten) :]
            os.fsync(self._file)
        except OSError as error:
            with contextlib.suppress(OSError):
                os.ftruncate(self._file, self._length)
            raise CannotWrite(f"I cannot write to {self.path}: {error.strerror}.") from None
        self._length, self._sum = self._length + len(line), checksum

    def close(self) -> None:
        if self._file >= 0:
            os.close(self._file)
            self._file = -1


def _lock(file: int) -> None:
    """Locks the save itself, so that the lock follows it under any name and dies with us."""
    if sys.platform == "win32":
        import msvcrt

        # Windows locks bar readers too, so the locked byte lies far past the end.
        os.lseek(file, 2**30, os.SEEK_SET)
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        os.lseek(file, 0, os.SEEK_SET)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot, and has no need to.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
