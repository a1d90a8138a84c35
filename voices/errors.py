"""The two ways in which speech fails, each with a message fit to show a player."""

import sys


class Unavailable(Exception):
    """A device, library or model is missing or has died; the message says how to get it."""


class BadAudio(Exception):
    """An audio file is missing or broken; the message names the cause and the fix."""


def for_this_system(*, linux: str, macos: str, windows: str) -> str:
    """Pick the advice that applies on this computer."""
    return {"darwin": macos, "win32": windows}.get(sys.platform, linux)


def missing_library(error: Exception | str) -> Unavailable:
    """Explain a Python package that is absent, or whose native part will not load."""
    return Unavailable(
        f"A speech library could not be loaded ({error}). Reinstall whodunit-gm to restore it."
    )
