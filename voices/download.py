"""Fetches one file, carrying on from where an earlier try stopped, and checks its hash."""

import hashlib
from collections.abc import Callable, Sequence
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voices.errors import Unavailable
from voices.models import Asset

_CHUNK_BYTES = 64 * 1024
_TIMEOUT_SECONDS = (10, 60)  # to connect, and between bytes
_TRIES_PER_SOURCE = 5


class _SourceFailed(Exception):
    """One source did not deliver; the next may."""


def fetch(
    asset: Asset, sources: Sequence[str], folder: Path, on_progress: Callable[[int], None]
) -> None:
    """Put `asset` in `folder` from the first source that has it, reporting the bytes so far."""
    path = folder / asset.name
    path.touch()
    if _is_intact(path, asset):
        on_progress(asset.size)
        return
    failures = []
    for source in sources:
        try:
            _fetch_from(f"{source}/{asset.name}", path, asset, on_progress)
        except _SourceFailed as failure:
            failures.append(f"{host_of(source)} {failure}")
        else:
            return
    raise Unavailable(f"Could not fetch {asset.name}: {'; '.join(failures)}.")


def host_of(source: str) -> str:
    """Name a source without the password that its address may hold."""
    try:
        return urlsplit(source).hostname or source
    except ValueError:
        return "the mirror"


def _fetch_from(url: str, path: Path, asset: Asset, on_progress: Callable[[int], None]) -> None:
    inherited = _length(path) > 0
    _complete(url, path, asset.size, on_progress)
    if _is_intact(path, asset):
        return
    path.write_bytes(b"")
    if not inherited:
        raise _SourceFailed("sent a file with the wrong SHA-256")
    # The fault may lie in the bytes that were already there, so this source gets a clean try.
    _fetch_from(url, path, asset, on_progress)


def _complete(url: str, path: Path, size: int, on_progress: Callable[[int], None]) -> None:
    """Grow the file to its full size, reconnecting for as long as that gains ground."""
    for _ in range(_TRIES_PER_SOURCE):
        before = _length(path)
        if before >= size:
            return
        try:
            _append(url, path, size, on_progress)
        except ValueError as error:
            raise _SourceFailed("is not a web address") from error
        except requests.RequestException as error:
            if _length(path) == before:
                raise _SourceFailed("could not be reached") from error
    if _length(path) < size:
        raise _SourceFailed("kept breaking off")


def _append(url: str, path: Path, size: int, on_progress: Callable[[int], None]) -> None:
    # Offsets count the file's own bytes, so the server must not compress it.
    headers = {"Accept-Encoding": "identity"}
    if offset := _length(path):
        headers["Range"] = f"bytes={offset}-"
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
        if not response.ok:
            raise _SourceFailed(f"answered {response.status_code} {response.reason}".strip())
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        with path.open("ab" if resumed else "wb") as file:
            for chunk in response.iter_content(_CHUNK_BYTES):
                file.write(chunk)
                if file.tell() > size:
                    return
                on_progress(file.tell())


def _length(path: Path) -> int:
    return path.stat().st_size


def _is_intact(path: Path, asset: Asset) -> bool:
    if _length(path) != asset.size:
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == asset.sha256
