"""Accusing, rightly or wrongly."""

from gm.core.seat import Seat
from gm.games.clue import facts as f
from gm.games.clue.evidence import Trio
from gm.games.clue.rules import turns
from gm.games.clue.rules.state import Play


def accuse(play: Play, seat: Seat, cards: Trio) -> None:
    play.require_turn(seat)
    board = play.board
    if board.is_boxed:
        play.announce(f.Accusing(cards))
        play.ask(f.Step.VERDICT, seat if seat in board.people else board.people[0])
    else:
        judge(play, cards, right=cards == play.state.dealer.envelope)


def judge(play: Play, cards: Trio, *, right: bool) -> None:
    board, seat = play.board, play.board.mover
    play.announce(f.Accused(cards, right))
    if right:
        play.announce(f.Solved(cards, seat))
        return
    if not board.is_boxed:
        play.confide(seat, f.EnvelopeSeen(play.state.dealer.envelope))
    if not isinstance(board.place, str):
        play.announce(f.Moved(board.cast[seat], board.house.nearest_room(board.place)))
    turns.pass_on(play)
