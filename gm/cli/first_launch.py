"""Offers `whodunit setup`, once, to a player who has no speech model."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress

from platformdirs import user_state_path

from voices import models
from voices.errors import Unavailable

_OFFER = "Whodunit can hear your moves, once it has a speech model. It plays by keyboard without."
_HOW = "Press Enter to fetch one, which takes a few minutes. Or type N, and then Enter."


def offer_setup(recognizer: str, *, aloud: bool) -> None:
    offered = user_state_path("whodunit", appauthor=False) / "setup-offered"
    if models.installed() or offered.exists():
        return
    from gm.cli import setup

    print(_OFFER)
    with _saying(f"{_OFFER} {_HOW}") if aloud else nullcontext():
        setup.run(yes=False, recognizer=recognizer)
    with suppress(OSError):
        offered.parent.mkdir(parents=True, exist_ok=True)
        offered.touch()


@contextmanager
def _saying(text: str) -> Iterator[None]:
    """For a player who cannot see the question. With no voice, it is only printed."""
    from voices.casting import Part
    from voices.speaker import Speaker

    answered = threading.Event()

    def say() -> None:
        with suppress(Unavailable), closing(Speaker()) as speaker:
            speaker.say(text, Part("Narrator", "male", "middle", "steady"), cancel=answered)

    speaking = threading.Thread(target=say, daemon=True)
    speaking.start()
    try:
        yield
    finally:
        answered.set()
        speaking.join()
