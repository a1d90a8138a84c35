"""The course of a turn, which is the same at every level. A level supplies the judgement."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from gm.core.command import PASS, Command
from gm.games.clue import moves
from gm.games.clue.evidence import Card, Trio
from gm.games.clue.facts import Step
from gm.games.clue.house import Place
from gm.games.clue.view import View

Where = TypeVar("Where", bound=Place)


class Bot(ABC):
    def __init__(self, view: View, luck: Random) -> None:
        self.view, self.board, self.luck = view, view.board, luck

    def move(self) -> Command:
        board = self.board
        if board.step is Step.REFUTATION:
            return moves.show(self.card_to_show())
        if cards := self.accusation():
            return moves.accuse(cards)
        match board.step:
            case Step.ROLL:
                return self._open_turn()
            case Step.MOVE:
                return moves.go_to(self.heading())
            case Step.SUGGESTION:
                return self._suggest()
            case _:
                return Command(PASS)

    def _open_turn(self) -> Command:
        board = self.board
        rooms = board.rooms_without_rolling()
        if board.can_suggest:
            rooms.append(str(board.place))
        if not rooms:
            return moves.ROLL if board.can_roll else Command(PASS)
        room = self.best_of(rooms)
        if board.can_roll and self.would_rather_roll(room):
            return moves.ROLL
        return self._suggest() if room == board.place else moves.go_to(room)

    def _suggest(self) -> Command:
        return moves.suggest(self.suggestion(str(self.board.place)))

    def heading(self) -> Card:
        """The room to make for with the dice as they lie."""
        ends = {room: end for room in self.board.house.doors if (end := self.board.towards(room))}
        best = self.best_of(list(ends.values()))
        return next(room for room, end in ends.items() if end == best)

    @abstractmethod
    def best_of(self, places: Sequence[Where]) -> Where:
        """Where to end this turn's move."""

    @abstractmethod
    def would_rather_roll(self, room: Card) -> bool:
        """Whether the dice promise more than a room that can be had without them."""

    @abstractmethod
    def suggestion(self, room: Card) -> Trio: ...

    @abstractmethod
    def accusation(self) -> Trio | None: ...

    @abstractmethod
    def card_to_show(self) -> Card: ...
