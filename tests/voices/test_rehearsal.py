"""Passages are rendered ahead, once each, and never in the way of the one that is wanted now."""

import threading
from contextlib import closing

import pytest

from voices.casting import SystemVoice, Voice
from voices.errors import Unavailable
from voices.rehearsal import Rehearsal

VOICE = Voice(SystemVoice(None, None), 0, 160)


def test_a_passage_wanted_now_goes_before_prepared_ones_and_none_is_rendered_twice() -> None:
    rendered: list[str] = []
    busy, go_on = threading.Event(), threading.Event()

    def render(passage: str, voice: Voice) -> bytes:
        busy.set()
        go_on.wait()
        rendered.append(passage)
        return passage.encode()

    with closing(Rehearsal(render)) as rehearsal:
        rehearsal.prepare(("under way", VOICE))
        busy.wait()
        rehearsal.prepare(("later", VOICE))
        rehearsal.prepare(("later", VOICE))
        urgent = rehearsal.take(("now", VOICE))
        go_on.set()
        assert urgent.result() == b"now"
        assert rehearsal.take(("later", VOICE)).result() == b"later"
    assert rendered == ["under way", "now", "later"]


def test_a_failure_reaches_whoever_takes_the_passage() -> None:
    def render(passage: str, voice: Voice) -> bytes:
        raise Unavailable("no engine")

    with closing(Rehearsal(render)) as rehearsal:
        rehearsal.prepare(("hello", VOICE))
        with pytest.raises(Unavailable, match="no engine"):
            rehearsal.take(("hello", VOICE)).result()
