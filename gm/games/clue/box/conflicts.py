"""Finds reports that cannot all be true."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from gm.core.seat import Seat, Viewer
from gm.games.clue.board import Board
from gm.games.clue.deduction.counting import possible
from gm.games.clue.deduction.places import card_bits, places_of
from gm.games.clue.deduction.reasons import irreducible
from gm.games.clue.evidence import Evidence, Suggestion
from gm.games.clue.facts import Doubt
from gm.games.clue.view import View


class Report(Struct, frozen=True):
    """An entry of the history, a seat's hand, or with both, the card that it saw in that entry."""

    entry: int | None = None
    seat: Seat | None = None


def doubts(board: Board, views: Mapping[Seat, View]) -> dict[Viewer, Doubt]:
    """A conflict goes to the widest audience that could have found it for itself.

    One that takes the secrets of several seats goes to each, without the others' part of it.
    """
    if not _Record(board, views).conflict_exists:
        return {}
    if public := _Record(board, {}).doubts():
        return dict(public)
    own = (_Record(board, {seat: view}).doubts() for seat, view in views.items())
    # A hand that could be tried one card at a time would find the envelope.
    whole = {seat: x if x.knows_hand else replace(x, hand=()) for seat, x in views.items()}
    found = {seat: doubt for each in own for seat, doubt in each.items()}
    return found or _Record(board, whole).doubts()


def trusted(view: View) -> View:
    """Without the entries that conflict, so that a notepad or a bot can go on with the rest."""
    if not (view.opened and view.board.hand_sizes and (doubtful := _doubtful(view.evidence))):
        return view
    kept = [n for n in range(len(view.board.history)) if n not in doubtful]
    board = replace(view.board, history=tuple(view.board.history[n] for n in kept))
    shown = {place: view.shown[n] for place, n in enumerate(kept) if n in view.shown}
    return replace(view, opened=board, shown=shown)


@lru_cache(maxsize=32)
def _doubtful(evidence: Evidence) -> frozenset[int]:
    def clash(entries: Sequence[int]) -> bool:
        history = tuple(evidence.history[n] for n in entries)
        return not possible(*places_of(replace(evidence, history=history)))

    everything = kept = list(range(len(evidence.history)))
    while kept and clash(kept):
        conflict = irreducible(kept, clash) or kept
        kept = [n for n in kept if n not in conflict]
    return frozenset(everything) - {*kept}


class _Record:
    """The public entries, and what some seats have entered in private."""

    def __init__(self, board: Board, views: Mapping[Seat, View]) -> None:
        self._board, self._views = board, views
        self._sizes = tuple(board.hand_sizes.values())
        self._reports = list(self._all_reports())

    @property
    def conflict_exists(self) -> bool:
        return not self._fit(self._reports, self._sizes)

    def doubts(self) -> dict[Viewer, Doubt]:
        if not self.conflict_exists:
            return {}
        conflict = irreducible(self._reports, lambda some: not self._fit(some, self._sizes))
        entries = tuple(sorted({x.entry for x in conflict if x.entry is not None}))
        sizes = any(self._fit(conflict, other) for other in set(permutations(self._sizes)))
        owners = {report.seat for report in conflict if report.seat}

        def part_of(seat: Seat) -> Doubt:
            shown = tuple(n for n in entries if Report(n, seat) in conflict)
            return Doubt(entries, shown, Report(seat=seat) in conflict, sizes, len(owners) > 1)

        parts: dict[Viewer, Doubt] = {seat: part_of(seat) for seat in owners}
        return parts or {None: Doubt(entries, sizes=sizes)}

    def _all_reports(self) -> Iterator[Report]:
        yield from (Report(seat=seat) for seat, view in self._views.items() if view.hand)
        for n in range(len(self._board.history)):
            yield Report(n)
            yield from (Report(n, seat) for seat, view in self._views.items() if n in view.shown)

    def _fit(self, reports: Sequence[Report], sizes: tuple[int, ...]) -> bool:
        board, history = self._board, []
        for n, seat in ((x.entry, x.seat) for x in reports if x.entry is not None):
            entry = board.history[n]
            if seat and isinstance(entry, Suggestion):
                entry = replace(entry, shown=self._views[seat].shown[n])
            history.append(entry)
        evidence = Evidence(board.edition.deck, board.seats, sizes, None, (), tuple(history))
        (places, deck), bits = places_of(evidence), card_bits(evidence)
        for seat in (x.seat for x in reports if x.seat and x.entry is None):
            places[board.seats.index(seat)].some_of += (bits[x] for x in self._views[seat].hand)
        return possible(places, deck)
