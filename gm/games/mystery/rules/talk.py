"""Speaking, reciting and yielding the floor, in whichever phase."""

from gm.core.command import Refusal
from gm.core.seat import Seat
from gm.games.mystery import facts as f
from gm.games.mystery.rules.play import Play
from gm.games.mystery.step import OPEN_TALK, RECITALS, TALK, Step


def say(play: Play, seat: Seat, text: str) -> None:
    if play.board.step not in OPEN_TALK:
        play.require_turn(seat, "speak", TALK)
    play.announce(f.Said(seat, text))
    # A person who merely tries a word must not learn that it is in the glossary.
    glossary, met = play.scenario.deck.glossary, play.state.terms[seat]
    play.mark_terms(None, text, among=[entry for entry in glossary if entry.term in met])


def recite(play: Play, seat: Seat, *, by_host: bool) -> None:
    play.require_turn(seat, "have that read", RECITALS)
    if play.board.step is Step.CONFESSION:
        play.announce(f.Recited(seat, play.scenario.confession, by_host))
    else:
        introduction = play.board.character(seat).introduction
        play.announce(f.Recited(seat, introduction, by_host))
        play.mark_terms(None, introduction)


def yield_floor(play: Play, seat: Seat) -> None:
    step = play.board.step
    play.require_turn(seat, "pass", Step)
    if step in RECITALS:
        recite(play, seat, by_host=False)
    elif step in TALK or step is Step.OBJECTION:
        play.announce(f.Passed(seat))
    else:
        raise Refusal("You can't pass: this decision has to be made. Say “help” for the choices.")
