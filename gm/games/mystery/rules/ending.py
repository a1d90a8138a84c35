"""Game End: who wins, the confession and the epilogue."""

from gm.core.seat import Seat
from gm.games.mystery import facts as f
from gm.games.mystery.board import Board
from gm.games.mystery.rules import secrets
from gm.games.mystery.rules.play import Play
from gm.games.mystery.step import Step


def unmask(play: Play) -> None:
    play.announce(f.Unmasked(_culprit(play)))
    settle(play)


def settle(play: Play) -> None:
    culprit = _culprit(play)
    if play.board.prime_suspect == culprit:
        secrets.proceed(play, culprit)
    if not play.board.asked:
        play.announce(f.Decided(_winners(play.board, culprit)))
        play.announce(f.Asked(Step.CONFESSION, (culprit,), options=(play.scenario.confession,)))


def open_epilogue(play: Play) -> None:
    play.announce(f.EpilogueOpened(play.scenario.memories, play.scenario.answers))


def _culprit(play: Play) -> Seat:
    """The one place where the ending learns who did it."""
    seat = play.board.seat_of(play.scenario.solution.culprit)
    assert seat is not None
    return seat


def _winners(board: Board, culprit: Seat) -> tuple[Seat, ...]:
    if board.prime_suspect != culprit or all(board.exposed.values()):
        return (culprit,)
    return tuple(seat for seat in board.seats if board.exposed.get(seat) is False)
