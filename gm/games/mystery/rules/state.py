"""All that the referee knows."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from gm.core.event import EVERYONE, Event, reaches
from gm.core.seat import Seat, Seating, Viewer
from gm.games.mystery import facts as f
from gm.games.mystery.board import Board
from gm.games.mystery.pieces import Lie, Sheet
from gm.games.mystery.record import record
from gm.games.mystery.rules.hearing import is_faithful, states
from gm.games.mystery.scenario import Scenario


class State(Struct, frozen=True):
    story: Scenario | None
    """None if the story is in the table's own box."""
    seating: Seating
    truths: tuple[tuple[str, str], ...]
    """Authored lines, each with a piece of evidence that hearing it gives."""
    evidence: dict[Viewer, frozenset[str]]
    """The clues, sheet facts and conclusions that each viewer has."""
    terms: dict[Viewer, frozenset[str]]
    """The glossary terms that each viewer has met."""
    board: Board = Board()
    votes: dict[Seat, f.Voted] = {}
    misreported: frozenset[tuple[Seat, int]] = frozenset()
    """Who has lied about which of their cards."""

    @property
    def scenario(self) -> Scenario:
        assert self.story
        return self.story


def told(sheet: Sheet, lie: Lie) -> str:
    return f"{sheet.character} told {lie.id}"


def admitted(sheet: Sheet, lie: Lie) -> str:
    return f"{sheet.character} admitted {lie.id}"


def start(scenario: Scenario | None, seating: Seating) -> State:
    viewers = (None, *(player.name for player in seating.players))
    nothing: dict[Viewer, frozenset[str]] = dict.fromkeys(viewers, frozenset())
    return State(scenario, seating, tuple(_truths(scenario) if scenario else ()), nothing, nothing)


def _truths(scenario: Scenario) -> Iterator[tuple[str, str]]:
    for clue in scenario.deck.clues:
        yield from ((line, str(clue.number)) for line in (clue.says, *clue.says_as.values()))
    for sheet in scenario.sheets:
        yield from ((fact.says, fact.id) for fact in sheet.facts)
        for lie in sheet.lies:
            lines = [sheet.answers[topic] for topic in lie.topics]
            lines += (stretch.says for stretch in sheet.evening if stretch.lie == lie.id)
            yield from ((line, told(sheet, lie)) for line in lines)
            yield from ((lie.admits, id) for id in (admitted(sheet, lie), lie.reveals) if id)


def _heard(state: State, seat: Seat, text: str, clue: int | None) -> State:
    """Authored lines count word for word, and a person's own words for what they could know."""
    if not state.story:
        return state
    board, character, scenario = state.board, state.board.cast[seat], state.scenario
    news = {id for line, id in state.truths if line in text}
    if seat not in board.bots:
        news |= {x.id for x in scenario.sheet(character).facts if states(text, x.says)}
    if clue:
        faithful = is_faithful(text, scenario.clue(clue), board.case, character)
        news |= {str(clue)} if faithful else set()
        if faithful is False:
            state = replace(state, misreported=state.misreported | {(seat, clue)})
    is_doubted = clue and board.is_in_disgrace(seat)
    believers = {None, *board.people} if is_doubted else state.evidence
    return replace(
        state, evidence=state.evidence | {v: state.evidence[v] | news for v in believers}
    )


def evolve(state: State, event: Event[f.MysteryFact]) -> State:
    def given(known: dict[Viewer, frozenset[str]], *news: str) -> dict[Viewer, frozenset[str]]:
        return {v: had.union(news) if reaches(event.to, v) else had for v, had in known.items()}

    if event.to == EVERYONE:
        state = replace(state, board=record(state.board, event.fact))
    match event.fact:
        case f.CardDealt(card) | f.CardShown(card) | f.CardRevealed(card):
            return replace(state, evidence=given(state.evidence, str(card.number)))
        case f.Said(seat, text, clue):
            return _heard(state, seat, text, clue)
        case f.Questioned(seat, _, text):
            return _heard(state, seat, text, None)
        case f.Noticed(liar, about):
            return replace(state, evidence=given(state.evidence, f"{liar}: {about}"))
        case f.SheetDealt(sheet):
            return replace(state, evidence=given(state.evidence, *(x.id for x in sheet.facts)))
        case f.Inferred(id):
            return replace(state, evidence=given(state.evidence, id))
        case f.TermsMet(entries):
            return replace(state, terms=given(state.terms, *(entry.term for entry in entries)))
        case f.Voted(seat):
            return replace(state, votes=state.votes | {seat: event.fact})
        case _:
            return state
