"""Sends each of the room's own commands to whatever carries it out."""

from collections.abc import Callable

from gm.ui.room.controls.desk import Desk
from gm.ui.room.controls.guide import Guide
from gm.ui.room.controls.phrases import GUIDE_PHRASES, SCREEN_PHRASES, control_in


class Controls:
    def __init__(self, desk: Desk, guide: Guide, work_screen: Callable[[str], None]) -> None:
        self.desk, self.guide = desk, guide
        self._work_screen = work_screen

    def understands(self, words: str) -> bool:
        return self.desk.command_in(words) is not None

    def names_a_choice(self, words: str) -> bool:
        """Without the host's name only these count, so that talk is not taken for a value."""
        return self.desk.choice_in(words) is not None or control_in(words) is not None

    def take(self, words: str) -> None:
        command = self.desk.command_in(words)
        assert command
        if any(command.verb == phrase.verb for phrase in SCREEN_PHRASES):
            self._work_screen(command.verb)
        elif any(command.verb == phrase.verb for phrase in GUIDE_PHRASES):
            self.guide.take(command.verb)
        else:
            self.desk.take(command)
