"""Preparation and Investigation: each player in turn takes one clue."""

from gm.core.command import Refusal
from gm.core.seat import Seat
from gm.core.text import listed
from gm.games.mystery import facts as f
from gm.games.mystery.board import Board
from gm.games.mystery.rules.play import Play
from gm.games.mystery.step import SEARCHING, Step


def begin_round(play: Play) -> None:
    board = play.board
    starter = board.order[1] if board.round else board.starter
    play.announce(f.RoundBegan(board.round + 1, starter))
    send(play, starter)


def send(play: Play, seat: Seat) -> None:
    play.ask(Step.SEARCH, seat)
    if not (play.board.is_boxed or play.board.searchable()):
        play.announce(f.FoundNothing(seat))


def investigate(play: Play, seat: Seat, number: int) -> None:
    play.require_turn(seat, "search", SEARCHING)
    if number not in (spot.number for spot in play.board.searchable()):
        raise Refusal(_why_not(play.board, number))
    deal(play, seat, number)


def deal(play: Play, seat: Seat, number: int) -> None:
    clue = play.scenario.clue(number)
    play.announce(f.Took(seat, clue.spot))
    play.confide(seat, f.CardDealt(clue.card, clue.story(play.board.cast[seat])))
    play.mark_terms(seat, clue.text)


def _why_not(board: Board, number: int) -> str:
    spot = board.spots.get(number)
    free = listed(dict.fromkeys(board.locations[s.at].name for s in board.searchable() if s.at))
    if spot is None:
        reason = f"There is no number {number} on the map."
    elif number in board.held:
        reason = f"{board.called(board.held[number].seat)} has already taken number {number}."
    elif board.step is Step.FURTHER:
        reason = "This search has to stay with your card."
    else:
        there = listed(board.called(seat) for seat, at in board.pawns.items() if at == spot.at)
        reason = f"{there} is already searching there."
    return f"{reason} You can search: {free}."
