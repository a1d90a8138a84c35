"""All that the referee knows."""

from msgspec import Struct
from msgspec.structs import replace

from gm.core.event import EVERYONE, Event, reaches
from gm.core.seat import Seat, Seating, Viewer
from gm.games.mystery import facts as f
from gm.games.mystery.board import Board
from gm.games.mystery.record import record
from gm.games.mystery.scenario import Scenario


class State(Struct, frozen=True):
    scenario: Scenario
    seating: Seating
    truths: dict[str, str]
    """Each truthful authored line, and the piece of evidence that hearing it gives."""
    evidence: dict[Viewer, frozenset[str]]
    """The clues, sheet facts and conclusions that each viewer has."""
    terms: dict[Viewer, frozenset[str]]
    """The glossary terms that each viewer has met."""
    board: Board = Board()
    votes: dict[Seat, Seat] = {}


def start(scenario: Scenario, seating: Seating) -> State:
    truths = {fact.says: fact.id for sheet in scenario.sheets for fact in sheet.facts}
    for clue in scenario.deck.clues:
        truths |= dict.fromkeys((clue.says, *clue.says_as.values()), str(clue.number))
    viewers = (None, *(player.name for player in seating.players))
    nothing: dict[Viewer, frozenset[str]] = dict.fromkeys(viewers, frozenset())
    return State(scenario, seating, truths, nothing, nothing)


def evolve(state: State, event: Event[f.MysteryFact]) -> State:
    def told(known: dict[Viewer, frozenset[str]], *news: str) -> dict[Viewer, frozenset[str]]:
        return {v: had.union(news) if reaches(event.to, v) else had for v, had in known.items()}

    if event.to == EVERYONE:
        state = replace(state, board=record(state.board, event.fact))
    match event.fact:
        case f.CardDealt(card) | f.CardShown(card) | f.CardRevealed(card):
            return replace(state, evidence=told(state.evidence, str(card.number)))
        case f.Said(_, text) if text in state.truths:
            return replace(state, evidence=told(state.evidence, state.truths[text]))
        case f.SheetDealt(sheet):
            return replace(state, evidence=told(state.evidence, *(x.id for x in sheet.facts)))
        case f.Inferred(id):
            return replace(state, evidence=told(state.evidence, id))
        case f.TermsMet(entries):
            return replace(state, terms=told(state.terms, *(entry.term for entry in entries)))
        case f.Voted(seat, suspect):
            return replace(state, votes=state.votes | {seat: suspect})
        case _:
            return state
