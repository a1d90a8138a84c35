"""Joins a screen, a keyboard and a microphone to the host."""

from collections.abc import Callable, Sequence
from typing import Protocol

from gm.table.host import Host
from gm.table.notice import Notice
from gm.table.table import Table
from gm.ui.room.intake import Intake
from gm.ui.room.narration import Caption, Narration
from gm.ui.room.presenter import Presenter
from gm.ui.room.scene import Microphone, Scene
from gm.ui.room.staging import stage

DOUBLE_PRESS = 0.5
"""The guard for a real keyboard: two presses of Enter this close are one player's."""


class Screen(Protocol):
    def caption(self, caption: Caption) -> None: ...

    def show(self, scene: Scene) -> None: ...

    def show_microphone(self, state: Microphone, heard: str) -> None: ...

    def settled(self) -> None:
        """The host has said all that it has to say."""


class Room:
    """Input may come at any time on the event loop. It is queued for the host's task."""

    table: Table
    presenter: Presenter

    def __init__(
        self, screen: Screen, *, beat: float = 0, guard: float = 0, lingers: bool = False
    ) -> None:
        self.narration = Narration(screen.caption, self.wake, beat)
        self.on_settle: Callable[[], None] = lambda: None
        self._screen = screen
        self._guard = guard
        self._lingers = lingers
        """Whether a finished game stays on the screen until someone quits."""
        self._host: Host | None = None
        self._microphone = Microphone.OFF
        self._utterances = 0

    async def host(self, table: Table) -> None:
        self.table, self._host, self._utterances = table, Host(table), 0
        self.presenter = Presenter(self._host.dialogue, self.narration, self._guard)
        self._intake = Intake(self._host.dialogue, self.presenter, self.narration)
        await self._host.run(self)

    def typed(self, words: str, stamp: int | None = None) -> None:
        self._post(lambda: self._intake.typed(words, stamp))

    def speech_began(self) -> None:
        self._utterances += 1
        self.wake()

    def speech_ended(self, words: str, stamp: int) -> None:
        def overhear() -> None:
            self._utterances = max(0, self._utterances - 1)
            if words:
                self._screen.show_microphone(self._microphone, words)
                self._intake.overheard(words, stamp)

        self._post(overhear)

    def show_microphone(self, state: Microphone) -> None:
        if state is Microphone.OFF:
            self._utterances = 0
        self._microphone = state
        self._screen.show_microphone(state, "")

    def leave(self) -> None:
        self._post(lambda: self.table.leave())

    def wake(self) -> None:
        self._post(lambda: None)

    @property
    def busy(self) -> bool:
        curtained = self.presenter.curtain.seat is not None or self.presenter.mail_is_due
        return self.narration.busy or curtained

    @property
    def hearing(self) -> bool:
        return self._utterances > 0

    @property
    def finished(self) -> bool:
        stays = self._lingers and self.table.match.is_saved
        return self.table.status.over and not self.narration.speaking and not stays

    def deliver(self, notices: Sequence[Notice]) -> None:
        self.presenter.present(notices)

    def settle(self) -> None:
        presenter = self.presenter
        presenter.listening = self._microphone is not Microphone.OFF
        if not self.narration.speaking or presenter.lone:
            presenter.call_next()
        assert self._host
        dialogue, floor = self._host.dialogue, self._intake.floor
        self._screen.show(stage(dialogue, presenter.viewer, presenter.curtain, floor))
        self.on_settle()
        if not self.busy and self.table.next_bot():
            self.wake()  # The curtain that was holding the bots back has just gone.
        elif not self.narration.busy:
            self._screen.settled()

    def _post(self, job: Callable[[], object]) -> None:
        if self._host:
            self._host.post(job)
