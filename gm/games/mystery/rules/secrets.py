"""A caught culprit's last chance: one guess at each other player's secret."""

from gm.core.command import Refusal
from gm.core.seat import Seat
from gm.games.mystery import facts as f
from gm.games.mystery.board import Board
from gm.games.mystery.pieces import Secret
from gm.games.mystery.rules.play import Play
from gm.games.mystery.step import Step


def proceed(play: Play, culprit: Seat) -> None:
    """Asks for the next guess or ruling, or judges all that needs nobody's word."""
    innocents = play.board.others(culprit)
    if not play.board.guesses_locked:
        if about := next((seat for seat in innocents if not _guessed(play.board, seat)), None):
            _ask_for_guess(play, culprit, about)
            return
        play.announce(f.GuessesLocked())
    for about in play.board.others(culprit, *play.board.exposed):
        if about not in play.board.secrets:
            _read_secret(play, about)
        if play.board.asked:
            return
        play.announce(f.Judged(about, _is_right(play.board, about)))


def ask_the_table(play: Play, culprit: Seat) -> None:
    """With a box, the players guess and judge among themselves, and report how it went."""
    board = play.board
    if board.step is Step.UNMASKING:
        play.ask(Step.GUESS, culprit)
    elif unjudged := board.others(culprit, *board.exposed):
        play.announce(f.Asked(Step.EXPOSURE, unjudged[:1], unjudged[0]))


def guess_in_words(play: Play, seat: Seat, text: str) -> None:
    about = _subject(play, seat)
    if play.board.prompt.options:
        raise Refusal("This guess is a pick from the six. Give its number.")
    play.announce(f.Guessed(about, text, picked=False))


def guess_by_number(play: Play, seat: Seat, option: int) -> None:
    about, options = _subject(play, seat), play.board.prompt.options
    if not options:
        raise Refusal("This guess is in your own words. Say “guess”, and then the secret.")
    if not 1 <= option <= len(options):
        raise Refusal(f"Pick a number from 1 to {len(options)}.")
    play.announce(f.Guessed(about, options[option - 1], picked=True))


def rule(play: Play, seat: Seat, right: bool) -> None:
    play.require_turn(seat, "rule on a guess", [Step.RULING])
    play.announce(f.Ruled(seat, right))


def _subject(play: Play, seat: Seat) -> Seat:
    play.require_turn(seat, "guess a secret", [Step.GUESS])
    assert play.board.prompt.about is not None
    return play.board.prompt.about


def _secret(play: Play, seat: Seat) -> Secret:
    return play.scenario.sheet(play.board.cast[seat]).secret


def _guessed(board: Board, about: Seat) -> bool:
    """A guess in words lapses if one of its judges leaves before the guesses are locked."""
    guess = board.guesses.get(about)
    return guess is not None and (guess.picked or board.bots.isdisjoint(board.judges(about)))


def _ask_for_guess(play: Play, culprit: Seat, about: Seat) -> None:
    candidates = []
    if not play.board.bots.isdisjoint((culprit, *play.board.judges(about))):
        secret = _secret(play, about)
        # Sorted first, so that the order owes nothing to which one is true.
        candidates = sorted((secret.text, *secret.decoys))
        play.chance.draw(f"candidates for {play.board.cast[about]}").shuffle(candidates)
    play.announce(f.Asked(Step.GUESS, (culprit,), about, tuple(candidates)))


def _read_secret(play: Play, about: Seat) -> None:
    secret, picked = _secret(play, about), play.board.guesses[about].picked
    play.announce(f.SecretRead(about, secret.text, None if picked else secret.key))
    judges = tuple(seat for seat in play.board.judges(about) if seat not in play.board.bots)
    if judges and not picked:
        play.announce(f.Asked(Step.RULING, judges, about))


def _is_right(board: Board, about: Seat) -> bool:
    guess = board.guesses[about]
    if guess.picked:
        return guess.text == board.secrets[about]
    return bool(board.rulings) and all(board.rulings)
