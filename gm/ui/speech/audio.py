"""The room's loudspeaker and microphone, kept off the event loop and out of each other's way."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gm.core.line import Line
from gm.ui.room.phrases import ROOM_WORDS
from gm.ui.room.room import Room
from gm.ui.room.scene import Microphone
from gm.ui.speech.vocabulary import vocabulary
from voices.casting import Part
from voices.errors import Unavailable
from voices.models import Choice
from voices.recognizer import Vocabulary, load

if TYPE_CHECKING:
    from voices.listener import Listener
    from voices.speaker import Speaker

FIRST_FRAME = 0.15
"""Loading the audio libraries holds the interpreter, so the first screen gets a head start."""


@dataclass(frozen=True)
class AudioSettings:
    speak: bool = True
    listen: bool = True
    recognizer: Choice = "auto"


class Audio:
    def __init__(self, room: Room, settings: AudioSettings) -> None:
        self._room = room
        self._settings = settings
        self._loop = asyncio.get_running_loop()
        self._speaker: Speaker | None = None
        self._listener: Listener[int] | None = None
        self._opening: asyncio.Task[None] | None = None
        self._speaker_tried = asyncio.Event()
        self._speaking = False
        self._faults: set[str] = set()
        self._expected = (0, Vocabulary(frozenset()))
        """The stamp and the vocabulary, ready for the listener's thread to take."""

    def open(self) -> None:
        """Returns at once. Speech waits for the speaker, and nothing waits for the recogniser."""
        if self._settings.speak:
            self._room.narration.mouth = self
        if self._settings.listen:
            self._room.show_microphone(Microphone.STARTING)
        self._opening = asyncio.create_task(self._open())

    async def close(self) -> None:
        if self._opening:
            await self._opening
        for device in (self._speaker, self._listener):
            if device:
                await asyncio.to_thread(device.close)

    async def ready(self) -> None:
        await self._speaker_tried.wait()

    async def say(self, line: Line, following: Line | None) -> None:
        if not (speaker := self._speaker):
            return
        cancel = threading.Event()

        def on_sound() -> None:
            if following:
                speaker.prepare(following.text, _part(following))

        try:
            await asyncio.to_thread(speaker.say, line.text, _part(line), on_sound, cancel)
        except Exception as fault:  # Whatever stops the voice must not stop the game.
            self._lose_speaker(fault)
            await asyncio.to_thread(speaker.close)
        finally:
            cancel.set()

    async def chime(self) -> None:
        if self._speaker:
            try:
                await asyncio.to_thread(self._speaker.chime)
            except Unavailable:
                return  # The next line that is spoken will report it.

    def take_floor(self, speaking: bool) -> None:
        """The microphone is deaf while the host speaks, so that it never obeys itself."""
        self._speaking = speaking
        if self._listener:
            (self._listener.deafen if speaking else self._listener.listen)()
            self._room.show_microphone(Microphone.WAITING if speaking else Microphone.LIVE)

    def _expect(self) -> None:
        table = self._room.table
        names = " ".join((ROOM_WORDS, *table.status.people))
        viewer = self._room.presenter.lone
        self._expected = (table.stamp, vocabulary(table, table.status.people, viewer, names))

    async def _open(self) -> None:
        await asyncio.sleep(FIRST_FRAME)
        if self._settings.speak:
            try:
                self._speaker = await asyncio.to_thread(_new_speaker)
            except Unavailable as fault:
                self._lose_speaker(fault)
        self._speaker_tried.set()
        if self._settings.listen:
            await self._open_microphone()

    def _lose_speaker(self, fault: Exception) -> None:
        self._speaker = self._room.narration.mouth = None
        self._report(fault, "Everything is captioned.")

    async def _open_microphone(self) -> None:
        from voices.listener import Listener

        def started() -> tuple[int, Vocabulary]:
            self._soon(self._room.speech_began)
            return self._expected

        def heard(stamp: int, words: str) -> None:
            self._soon(lambda: self._room.speech_ended(words, stamp))

        def failed(fault: Unavailable) -> None:
            self._soon(lambda: self._lose_microphone(fault))

        try:
            recognizer = await asyncio.to_thread(load, self._settings.recognizer)
            self._listener = await asyncio.to_thread(Listener, recognizer, started, heard, failed)
        except Unavailable as fault:
            self._lose_microphone(fault)
            return
        self._room.on_settle = self._expect
        self._room.wake()
        self.take_floor(self._speaking)

    def _lose_microphone(self, fault: Unavailable) -> None:
        self._listener = None
        self._room.show_microphone(Microphone.OFF)
        self._report(fault, "Type your moves instead.")

    def _report(self, fault: Exception, meanwhile: str) -> None:
        if str(fault) not in self._faults:
            self._faults.add(str(fault))
            self._room.narration.remark(f"{fault} {meanwhile}")

    def _soon(self, callback: Callable[[], None]) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(callback)


def _new_speaker() -> "Speaker":
    from voices.speaker import Speaker

    return Speaker()


def _part(line: Line) -> Part:
    return Part(line.speaker, line.voice.sex, line.voice.pitch, line.voice.pace)
