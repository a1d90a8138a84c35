"""Each shipped episode is complete and fair. Failures name no clue's text."""

from itertools import product

import pytest

from gm.authoring import shelf
from gm.games.mystery.pieces import EventKind
from gm.games.mystery.rules.case_graph import follow
from tests.kit import scenario_in


@pytest.fixture(params=[listing.id for listing in shelf.listings() if listing.episode])
def episode(request):
    return scenario_in(shelf.folders()[request.param])


def reachable(episode, branches, without=None):
    """The clues that can be found, given the branch that each Choice takes."""
    opened, found = {location.id for location in episode.cover.locations}, set()
    given = set()
    while new := [
        clue
        for clue in episode.deck.clues
        if (clue.at in opened or clue.number in given) and clue.number not in found
    ]:
        for clue in new:
            found.add(clue.number)
            opened |= {clue.opens or "", clue.further or ""}
            if clue.choice:
                opened.add(branches[clue.number].opens or "")
                given.add(branches[clue.number].gives)
    return found - {without}


def every_branching(episode):
    choices = {clue.number: clue.choice for clue in episode.deck.clues if clue.choice}
    return [dict(zip(choices, taken, strict=True)) for taken in product(*choices.values())]


def points_to_the_culprit_alone(episode, clues):
    innocent = [sheet for sheet in episode.sheets if sheet.character != episode.solution.culprit]
    evidence = {*map(str, clues), *(fact.id for sheet in innocent for fact in sheet.facts)}
    reached = list(follow(episode.solution.conclusions, evidence))
    suspected = {
        c.id
        for c in episode.cover.characters
        if sum(r.weight * ((c.id in r.implicates) - (c.id in r.clears)) for r in reached) > 0
    }
    return suspected == {episode.solution.culprit}


def test_it_has_every_part_at_its_proper_length(episode):
    clue_lengths = {len(clue.text.split()) for clue in episode.deck.clues}
    sheet_lengths = {sum(len(s.text.split()) for s in sheet.sections) for sheet in episode.sheets}
    assert [clue.number for clue in episode.deck.clues] == list(range(1, 59))
    assert clue_lengths <= set(range(20, 71)) and sheet_lengths <= set(range(400, 701))
    assert {clue.event for clue in episode.deck.clues} == {None, *EventKind}
    assert episode.cover.rounds == 12


def test_nobody_ever_has_to_pass(episode):
    assert sum(len(episode.spots(location.id)) for location in episode.cover.locations) >= 48


def test_every_clue_can_be_reached(episode):
    assert len(set().union(*(reachable(episode, b) for b in every_branching(episode)))) == 58


def test_on_every_branch_the_case_survives_the_loss_of_any_one_clue(episode):
    for branches, lost in product(every_branching(episode), [None, *range(1, 59)]):
        solved = points_to_the_culprit_alone(episode, reachable(episode, branches, lost))
        assert solved


def test_no_single_clue_solves_it(episode):
    routes = [route for c in episode.solution.conclusions if c.weight >= 3 for route in c.routes]
    assert routes and not any(len(route) == 1 and route[0].isdecimal() for route in routes)
