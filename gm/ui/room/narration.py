"""Lets lines out one at a time, each caption appearing as its speech begins."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from gm.core.line import Line, Manner
from gm.table.notice import Cue


class Mouth(Protocol):
    async def ready(self) -> None: ...

    async def say(self, line: Line, following: Line | None) -> None:
        """Returns when the line has been said. Cancelling it cuts the sound."""

    async def chime(self) -> None: ...

    def fall_silent(self) -> None:
        """There is nothing more to say, or the rest has been cut."""


@dataclass(frozen=True)
class Caption:
    line: Line
    private: bool = False
    shown: bool = True
    """False for what is read aloud from behind the curtain."""


class Narration:
    def __init__(
        self, show: Callable[[Caption], None], on_quiet: Callable[[], None], beat: float
    ) -> None:
        self.mouth: Mouth | None = None
        self._show = show
        self._on_quiet = on_quiet
        self._beat = beat
        """With no speech to set the pace, how long new lines hold the bots back."""
        self._queue: deque[Caption | Cue] = deque()
        self._current: Caption | None = None
        self._task: asyncio.Task[None] | None = None
        self._since_last_move = 0

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def speaking(self) -> bool:
        return self.busy and self.mouth is not None

    def add(self, items: Iterable[Caption | Cue]) -> None:
        before = len(self._queue)
        self._queue.extend(items)
        self._since_last_move += len(self._queue) - before
        if not self._queue:
            return
        if not self.mouth:
            self._flush()
            if not self._beat:
                return
        self._task = self._task or asyncio.create_task(self._run())

    def remark(self, text: str) -> None:
        """A caption that jumps the queue and is not spoken."""
        self._show(Caption(Line(text, manner=Manner.SILENT)))

    def again(self) -> None:
        """Starts the line that is being said from its beginning."""
        current, rest = self._current, list(self._queue)
        self._queue.clear()
        self.stop()
        self.add([current, *rest] if current else rest)

    def skip(self) -> None:
        """Cuts the speech, and shows what was still to be said."""
        self._flush()
        if self._task:
            self.stop()
            self._on_quiet()

    def keep_up(self) -> None:
        """For a move on a phone, which cuts nobody's story short unless that is two moves old."""
        fresh, self._since_last_move = self._since_last_move, 0
        if len(self._queue) >= fresh and self.speaking:
            latest = [self._queue.pop() for _ in range(fresh)][::-1]
            self.skip()
            self.add(latest)
            self._since_last_move = 0

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._current = None
        if self.mouth:
            self.mouth.fall_silent()

    def _flush(self) -> None:
        while self._queue:
            if isinstance(item := self._queue.popleft(), Caption) and item.shown:
                self._show(item)

    async def _run(self) -> None:
        if mouth := self.mouth:
            await mouth.ready()
            while self._queue:
                await self._perform(self._queue.popleft(), mouth)
            mouth.fall_silent()
        else:
            await asyncio.sleep(self._beat)
        self._task = self._current = None
        self._on_quiet()

    async def _perform(self, item: Caption | Cue, mouth: Mouth) -> None:
        if isinstance(item, Cue):
            await mouth.chime()
            return
        if item.shown:
            self._show(item)
        if item.line.manner is not Manner.SILENT:
            self._current = item
            upcoming = (x.line for x in self._queue if isinstance(x, Caption))
            await mouth.say(
                item.line, next((x for x in upcoming if x.manner is not Manner.SILENT), None)
            )
