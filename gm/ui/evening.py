"""Hosts one table after another in a room, with whatever audio and phones the room has."""

from collections.abc import Iterable

from gm.table.table import Table
from gm.ui.room.room import Room
from gm.ui.speech.audio import AudioSettings, audio_in


async def host_evening(room: Room, tables: Iterable[Table], settings: AudioSettings) -> None:
    """The tables are taken lazily, so the lobby's outcome can decide what follows it."""
    async with room.phones, audio_in(room, settings):
        for table in tables:
            await room.host(table)
