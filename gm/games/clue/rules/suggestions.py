"""Suggesting and refuting."""

from collections.abc import Container
from itertools import takewhile

from gm.core.command import Refusal
from gm.core.seat import Seat
from gm.games.clue import facts as f
from gm.games.clue.evidence import Card, Trio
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
    put(play, (suspect, weapon, here))


def put(play: Play, cards: Trio) -> None:
    suspect, _, room = cards
    play.announce(f.Suggested(cards))
    if play.board.pieces[suspect] != room:
        play.announce(f.Summoned(suspect, room))
    canvass(play, play.board.after(play.board.mover))


def canvass(
    play: Play, seats: tuple[Seat, ...], unable: Container[Seat] = (), able: Seat | None = None
) -> None:
    """The dealer answers for the hands that it holds. Others are asked, unless they have said."""
    board, dealer, cards = play.board, play.state.dealer, play.board.suggestion
    assert cards

    def passes(seat: Seat) -> bool:
        return not dealer.matching(seat, cards) if board.holds_cards_of(seat) else seat in unable

    passed = tuple(takewhile(passes, seats))
    play.announce(f.Canvassed(passed))
    if passed == seats:
        play.announce(f.Answered(refuter=None))
        play.ask(Step.ACCUSATION)
    elif not board.holds_cards_of(refuter := seats[len(passed)]):
        _take_their_word(play, refuter, has_said=refuter == able)
    elif refuter in board.host_shows:
        refute(play, refuter, dealer.least_telling(refuter, board.mover, cards))
    else:
        play.ask(Step.REFUTATION, refuter)  # Even with one card: the asking must not tell.


def _take_their_word(play: Play, seat: Seat, *, has_said: bool) -> None:
    board = play.board
    if not has_said:
        play.ask(Step.CANVASS, seat)
    elif board.holds_cards_of(board.mover):
        play.ask(Step.REFUTATION, seat)
    else:
        play.announce(f.Answered(seat))
        play.ask(Step.NOTE if board.mover in board.notepads else Step.ACCUSATION)


def show(play: Play, seat: Seat, card: Card) -> None:
    board = play.board
    if board.step is not Step.REFUTATION or seat != board.asked or not board.suggestion:
        raise Refusal("Nobody has asked you for a card.")
    if card not in play.state.dealer.matching(seat, board.suggestion):
        raise Refusal("Show a card that is both in your hand and in the suggestion.")
    refute(play, seat, card)


def set_showing(play: Play, seat: Seat, *, by_host: bool) -> None:
    play.announce(f.ShowingSet(seat, by_host))
    board = play.board
    is_showing = board.step is Step.REFUTATION and board.asked == seat
    if by_host and is_showing and board.suggestion and board.holds_cards_of(seat):
        refute(play, seat, play.state.dealer.least_telling(seat, board.mover, board.suggestion))


def refute(play: Play, refuter: Seat, card: Card) -> None:
    play.announce(f.Answered(refuter))
    play.tell((play.board.mover, refuter), f.CardShown(card))
    play.ask(Step.ACCUSATION)
