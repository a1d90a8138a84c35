"""Each shipped episode is complete and fair. Failures name no clue's text."""

import pytest

from gm.authoring import shelf
from gm.authoring.check import check
from gm.games.mystery.pieces import EventKind
from tests.kit import scenario_in


@pytest.fixture(params=[listing.id for listing in shelf.listings() if listing.episode])
def episode(request):
    return scenario_in(shelf.folders()[request.param])


def test_it_has_every_part_at_its_proper_length(episode):
    clue_lengths = {len(clue.text.split()) for clue in episode.deck.clues}
    sheet_lengths = {sum(len(s.text.split()) for s in sheet.sections) for sheet in episode.sheets}
    assert [clue.number for clue in episode.deck.clues] == list(range(1, 59))
    assert clue_lengths <= set(range(20, 71)) and sheet_lengths <= set(range(400, 701))
    assert {clue.event for clue in episode.deck.clues} == {None, *EventKind}
    assert episode.cover.rounds == 12


def test_the_season_has_four_episodes_and_the_last_has_no_memories():
    season = [listing for listing in shelf.listings() if listing.episode]
    assert [listing.episode for listing in season] == [1, 2, 3, 4]
    assert [bool(shelf.load(x.id).memories) for x in season] == [True, True, True, False]
    assert all(listing.previously for listing in season[:3])


def test_the_teaching_case_is_three_rounds_with_every_kind_of_event():
    (case,) = [shelf.load(listing.id) for listing in shelf.listings() if listing.teaching]
    assert case.cover.rounds == 3
    assert {clue.event for clue in case.deck.clues} == {None, *EventKind}


@pytest.mark.parametrize("id", shelf.folders())
def test_check_finds_nothing_in_a_shipped_scenario(id):
    assert [finding.worded() for finding in check(shelf.find(id))] == []
