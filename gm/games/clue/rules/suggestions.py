"""Suggesting and refuting."""

from itertools import takewhile

from gm.core.command import Refusal
from gm.core.seat import Seat
from gm.games.clue import facts as f
from gm.games.clue.evidence import Card
from gm.games.clue.facts import Step
from gm.games.clue.rules.state import Play


def suggest(play: Play, seat: Seat, suspect: Card, weapon: Card, room: Card | None) -> None:
    play.require_turn(seat)
    board = play.board
    here = board.place
    if not isinstance(here, str):
        raise Refusal("You have to be in a room to make a suggestion.")
    if not board.can_suggest:
        raise Refusal("You can suggest only once, on coming into a room or being brought there.")
    if room not in (None, here):
        raise Refusal(f"A suggestion names the room that you are in: {board.edition.the(here)}.")
    cards = (suspect, weapon, here)
    play.announce(f.Suggested(cards))
    if board.pieces[suspect] != here:
        play.announce(f.Summoned(suspect, here))

    dealer, others = play.state.dealer, board.after(seat)
    passed = tuple(takewhile(lambda other: not dealer.matching(other, cards), others))
    play.announce(f.Canvassed(passed))
    if passed == others:
        play.announce(f.Answered(refuter=None))
        play.ask(Step.ACCUSATION)
    elif (refuter := others[len(passed)]) in board.host_shows:
        _refute(play, refuter, dealer.least_telling(refuter, seat, cards))
    else:
        play.ask(Step.REFUTATION, refuter)  # Even with one card: the asking must not tell.


def show(play: Play, seat: Seat, card: Card) -> None:
    board = play.board
    if board.step is not Step.REFUTATION or seat != board.asked or not board.suggestion:
        raise Refusal("Nobody has asked you for a card.")
    if card not in play.state.dealer.matching(seat, board.suggestion):
        raise Refusal("Show a card that is both in your hand and in the suggestion.")
    _refute(play, seat, card)


def set_showing(play: Play, seat: Seat, *, by_host: bool) -> None:
    play.announce(f.ShowingSet(seat, by_host))
    board = play.board
    if by_host and board.step is Step.REFUTATION and board.asked == seat and board.suggestion:
        _refute(play, seat, play.state.dealer.least_telling(seat, board.mover, board.suggestion))


def _refute(play: Play, refuter: Seat, card: Card) -> None:
    play.announce(f.Answered(refuter))
    play.tell((play.board.mover, refuter), f.CardShown(card))
    play.ask(Step.ACCUSATION)
