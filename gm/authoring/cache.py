"""Remembers what a scenario folder was read as, since YAML takes a third of start-up."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

T = TypeVar("T")

_READERS = (Path(__file__).parent, Path(__file__).parents[1] / "games" / "mystery")


def remembered(folder: Path, shape: type[T], read: Callable[[], T]) -> T:
    """What `read` gave last time, unless the folder or the code that reads it has changed."""
    try:
        kept = user_cache_path("whodunit", appauthor=False) / f"{shape.__name__}-{_digest(folder)}"
    except OSError:
        return read()
    with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.msgpack.decode(kept.read_bytes(), type=shape)
    value = read()
    with contextlib.suppress(OSError):
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept.write_bytes(msgspec.msgpack.encode(value))
    return value


def _digest(folder: Path) -> str:
    files = [*folder.glob("*.yaml"), *folder.glob("*.md")]
    files += [source for package in _READERS for source in package.glob("*.py")]
    contents = [(path.name, path.read_bytes()) for path in sorted(files)]
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:32]
