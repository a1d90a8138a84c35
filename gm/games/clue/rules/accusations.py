"""Accusing, rightly or wrongly."""

from gm.core.seat import Seat
from gm.games.clue import facts as f
from gm.games.clue.evidence import Trio
from gm.games.clue.rules import turns
from gm.games.clue.rules.state import Play


def accuse(play: Play, seat: Seat, cards: Trio) -> None:
    play.require_turn(seat)
    board, envelope = play.board, play.state.dealer.envelope
    play.announce(f.Accused(cards, right=cards == envelope))
    if cards == envelope:
        play.announce(f.Solved(envelope, seat))
        return
    play.confide(seat, f.EnvelopeSeen(envelope))
    if not isinstance(board.place, str):
        play.announce(f.Moved(board.cast[seat], board.house.nearest_room(board.place)))
    turns.pass_on(play)
