"""Takes what is typed or said in the room to the curtain, or to the seat that it belongs to."""

from collections.abc import Callable

from gm.core.line import Line
from gm.core.seat import Seat
from gm.language.address import after_wake_name, signed
from gm.language.reading import Reading, Understood
from gm.table.dialogue import Dialogue, Medium, Way
from gm.table.notice import Heard, Notice
from gm.ui.room.attention import is_for_host
from gm.ui.room.floor import Floor
from gm.ui.room.narration import Caption, Narration
from gm.ui.room.phrases import room_verb
from gm.ui.room.presenter import Presenter


class Intake:
    def __init__(self, dialogue: Dialogue, presenter: Presenter, narration: Narration) -> None:
        self.floor = Floor(dialogue)
        self._dialogue = dialogue
        self._table = dialogue.table
        self._presenter = presenter
        self._curtain = presenter.curtain
        self._narration = narration
        self._called_by_name = False

    def typed(self, words: str, stamp: int | None) -> None:
        if words.strip():
            self._take(after_wake_name(words) or words, Medium.TYPED, stamp)
        elif self._curtain.seat:
            self._work_curtain("close" if self._curtain.open else "open")
        elif self._narration.busy or self._table.next_bot():
            self._narration.skip()
        else:
            self._take(words, Medium.TYPED, stamp)

    def overheard(self, words: str, stamp: int) -> None:
        addressed, expected = after_wake_name(words), self._called_by_name
        self._called_by_name = addressed == ""
        if addressed == "":
            self._narration.add([Caption(Line("Yes?"))])
        elif addressed or expected or self._is_for_host(words):
            self._take(addressed or words, Medium.SPOKEN, stamp)

    def _is_for_host(self, words: str) -> bool:
        verb, lone = room_verb(words), self._presenter.lone
        if self._curtain.seat and verb not in (None, "everyone"):
            return True
        if self.floor.unsigned and (verb == "everyone" or self.floor.named_alone(words)):
            return True
        reading = self._read(words, lone) if lone else self.floor.read(words)[1]
        asked_back = self._dialogue.unfinished(lone) is not None
        return is_for_host(reading, self._table, asked_back=asked_back)

    def _take(self, words: str, medium: Medium, stamp: int | None) -> None:
        if self._curtain.seat and self._work_curtain(room_verb(words)):
            return
        # Speech is heard by everyone, even when it comes from behind the curtain.
        seat = self._presenter.lone or (self._presenter.viewer if medium is Medium.TYPED else None)
        way = Way(medium, stamp, openly=seat is None)
        if seat:
            self._act(lambda: self._dialogue.take(seat, self._read(words, seat), way), way)
        elif caller := self._wants_curtain(words):
            self._narration.skip()
            self._curtain.request(caller)
        else:
            self._act(lambda: self.floor.hear(words, way), way)

    def _read(self, words: str, seat: Seat) -> Reading:
        signer, rest = signed(words, self._table.status.places, loosely=False)
        return self._dialogue.read(rest if signer == seat else words, [seat], seat)

    def _wants_curtain(self, words: str) -> Seat | None:
        """A name by itself asks for the curtain, unless it could be an answer."""
        if self.floor.unsigned or self._dialogue.unfinished(None):
            return None
        if isinstance(self.floor.read(words)[1], Understood):
            return None
        return self.floor.named_alone(words)

    def _act(self, attempt: Callable[[], list[Notice]], way: Way) -> None:
        curtain, table = self._curtain, self._table
        moves, shown, prompt = len(table.match.moves), len(curtain.lines), table.status.prompt
        notices = attempt()
        wants_repeat = any(isinstance(n, Heard) and n.command.verb == "repeat" for n in notices)
        if wants_repeat and self._narration.speaking:
            self._narration.again()
            return
        moved = len(table.match.moves) != moves
        if moved and not curtain.open:
            self._presenter.release()
        self._narration.skip()
        self._presenter.present(notices, behind_curtain=curtain.open and not way.openly)
        if moved and curtain.open and len(curtain.lines) == shown:
            self._presenter.close_curtain(prompt)

    def _work_curtain(self, verb: str | None) -> bool:
        if verb in ("open", "aloud"):
            self._narration.skip()
            self._presenter.open_curtain(aloud=verb == "aloud")
        elif verb == "later" or (verb == "close" and self._curtain.open):
            self._narration.skip()
            self._presenter.close_curtain(self._table.status.prompt)
        else:
            return False
        return True
