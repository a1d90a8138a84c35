"""Knows whether someone is typing, which takes longer than talking."""

import asyncio
from collections.abc import Callable

TYPING_LASTS = 10.0
"""For this long after a key, and so not for a line that has been left."""


class Typist:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_typing(self) -> bool:
        return self._timer is not None

    def strike(self) -> None:
        if not self.is_typing:
            self._on_change()
        self.finish()
        self._timer = asyncio.get_running_loop().call_later(TYPING_LASTS, self._lapse)

    def finish(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _lapse(self) -> None:
        self.finish()
        self._on_change()
