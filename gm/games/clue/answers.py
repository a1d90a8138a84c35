"""Whatever is drawn can be asked for in words."""

from collections.abc import Iterator

from gm.core.command import Command
from gm.core.line import Line
from gm.core.manual import explain
from gm.core.panel import Section
from gm.core.seat import Seat
from gm.core.text import capitalised, listed
from gm.games.clue import history, manual, narration, notepad
from gm.games.clue.board import QUICK, Board
from gm.games.clue.evidence import Card
from gm.games.clue.facts import Step
from gm.games.clue.house import square_name
from gm.games.clue.view import View
from gm.language.gist import is_about

LATEST = 3


def answer(view: View, asker: Seat, question: Command) -> list[Line]:
    if question.verb == "rules":
        return explain(question.slots.get("topic"), manual.TOPICS, manual.IN_BRIEF)
    if not view.board.turn:
        return [Line("The cards have not been dealt yet.")]
    return list(map(Line, _answer(view, asker, question)))


def recall(view: View, query: str) -> list[Section]:
    board = view.board
    told = [history.in_full(board, entry) for entry in view.evidence.history]
    known = [narration.hand(view), *told] if view.hand else told
    return [Section("", text) for text in known if not query or is_about(text, query)]


def _answer(view: View, asker: Seat, question: Command) -> Iterator[str]:
    board, card = view.board, question.slots.get("card")
    match question.verb:
        case "here":
            yield _whereabouts(board, board.cast[asker])
        case "reach":
            yield from _distances(board, asker)
        case "pieces":
            for each in [card] if card else board.pieces:
                yield _whereabouts(board, each)
        case "history":
            who = question.slots.get("suspect")
            entries = [e for e in board.history if who in (None, board.cast[e.by])]
            yield from (history.in_full(board, entry) for entry in entries[0 if who else -LATEST :])
            if not entries:
                yield "There has been no such suggestion yet."
        case "hand":
            yield narration.hand(view)
        case "notepad":
            yield from notepad.in_words(view)
        case _:
            yield from notepad.why(view, card)


def _whereabouts(board: Board, card: Card) -> str:
    the = board.edition.the
    if card not in board.pieces:
        inside = [the(piece) for piece, place in board.pieces.items() if place == card]
        return f"In {the(card)}: {listed(inside)}."
    place, name = board.pieces[card], capitalised(the(card))
    if isinstance(place, str):
        return f"{name} is in {the(place)}."
    room = board.house.nearest_room(place)
    steps = board.house.distance(place, room)
    where = "at the door of" if steps == 1 else f"{steps} steps from"
    return f"{name} is on square {square_name(place)}, {where} {the(room)}."


def _distances(board: Board, seat: Seat) -> Iterator[str]:
    house, place = board.house, board.pieces[board.cast[seat]]
    if QUICK not in board.variants:
        if board.step is Step.MOVE and seat == board.mover:
            yield f"You rolled {board.roll}. {narration.reach(board)}"
        taken = {square for square in board.pieces.values() if not isinstance(square, str)}
        steps = house.steps_to_rooms(place, taken - {place})
        rooms = sorted(steps, key=steps.__getitem__)
        far = "; ".join(f"{board.edition.short(room)}, {steps[room]}" for room in rooms)
        yield f"Steps to each room: {far}." if far else "Every way is blocked."
    elif isinstance(place, str):
        yield f"Next door: {listed(map(board.edition.the, house.next_rooms(place)))}."
    if isinstance(place, str) and place in house.passages:
        yield f"A secret passage leads to {board.edition.the(house.passages[place])}."
