"""After the game: every hand, when each player could have known, and who bluffed."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from gm.core.panel import Section
from gm.core.seat import Seat, Viewer
from gm.core.text import counted, listed
from gm.games.clue import deduction, history
from gm.games.clue.evidence import Card, Suggestion
from gm.games.clue.view import View


def debrief(_state: object, views: Sequence[Mapping[Viewer, View]]) -> list[Section]:
    board = views[-1][None].board
    sections = []
    for seat in board.seats:
        own = [each[seat] for each in views]
        hand = f"Held {listed(map(board.edition.the, own[-1].hand))}."
        text = " ".join((hand, _knowledge(own), *_bluffs(own[-1], seat)))
        sections.append(Section(board.called(seat), text, tone=board.suspect(seat).tone))
    return sections


def _knowledge(views: Sequence[View]) -> str:
    """By perfect deduction from what the seat had seen, which only ever grows."""
    board = views[-1].board
    steps = [(a, b) for a, b in pairwise(views) if a.board.history != b.board.history]
    first = bisect_left(steps, True, key=lambda step: not _open_cards(step[1]))
    if first < len(steps):
        before, after = steps[first]
        entry = history.in_full(board, after.evidence.history[-1])
        return f"Could have known on turn {before.board.turn} of {board.turn}, when {entry}"
    left = _open_cards(views[-1])
    return f"Could never have been sure: {_doubts(views[-1], left)}."


def _open_cards(view: View) -> list[Card]:
    return [card for card, odds in deduction.deduce(view.evidence).envelope.items() if 0 < odds < 1]


def _doubts(view: View, left: Sequence[Card]) -> str:
    kinds = zip(("suspect", "weapon", "room"), view.board.edition.deck, strict=True)
    counts = ((sum(card in left for card in cards), kind) for kind, cards in kinds)
    return f"{listed(counted(n, kind) for n, kind in counts if n)} were still possible"


def _bluffs(view: View, seat: Seat) -> Iterator[str]:
    """A room is not counted, since a player has little choice of it."""
    own = [e for e in view.board.history if isinstance(e, Suggestion) and e.by == seat]
    if bluffs := sum(any(card in view.hand for card in entry.cards[:2]) for entry in own):
        yield f"Bluffed with one of those in {bluffs} of {counted(len(own), 'suggestion')}."
