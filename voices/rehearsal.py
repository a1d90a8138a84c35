"""Renders passages in the background, so that each is ready when its turn comes."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from voices.casting import Voice

Cue = tuple[str, Voice]

_MOST_KEPT = 3  # Passages that were skipped are never taken, and must not pile up.


class Rehearsal:
    """Works through prepared cues in order, but first through one that is wanted now."""

    def __init__(self, render: Callable[[str, Voice], bytes]) -> None:
        self._render = render
        self._prepared: dict[Cue, Future[bytes]] = {}
        self._waiting: list[tuple[Cue, Future[bytes]]] = []
        self._changed = threading.Condition()
        self._closed = False
        threading.Thread(target=self._work, name="voices-rehearsal", daemon=True).start()

    def prepare(self, cue: Cue) -> None:
        with self._changed:
            if cue in self._prepared:
                return
            self._prepared[cue] = self._enqueue(cue)
            if len(self._prepared) > _MOST_KEPT:
                self._prepared.pop(next(iter(self._prepared))).cancel()

    def take(self, cue: Cue) -> Future[bytes]:
        """The sound of a cue, whether or not it was prepared."""
        with self._changed:
            sound = self._prepared.pop(cue, None) or self._enqueue(cue)
            self._waiting.sort(key=lambda job: job[1] is not sound)
            return sound

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _enqueue(self, cue: Cue) -> Future[bytes]:
        sound: Future[bytes] = Future()
        self._waiting.append((cue, sound))
        self._changed.notify()
        return sound

    def _work(self) -> None:
        while job := self._next_job():
            cue, sound = job
            if sound.set_running_or_notify_cancel():
                try:
                    sound.set_result(self._render(*cue))
                except Exception as error:
                    sound.set_exception(error)

    def _next_job(self) -> tuple[Cue, Future[bytes]] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            return None if self._closed else self._waiting.pop(0)
