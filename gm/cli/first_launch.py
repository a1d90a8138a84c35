"""Offers `whodunit setup`, once, to a player who has no speech model."""

import contextlib

from platformdirs import user_state_path

from voices import models


def offer_setup(recognizer: str) -> None:
    offered = user_state_path("whodunit", appauthor=False) / "setup-offered"
    if models.installed() or offered.exists():
        return
    from gm.cli import setup

    print("Whodunit can hear your moves, once it has a speech model. It plays by keyboard without.")
    setup.run(yes=False, recognizer=recognizer)
    with contextlib.suppress(OSError):
        offered.parent.mkdir(parents=True, exist_ok=True)
        offered.touch()
