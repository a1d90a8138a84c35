from msgspec.structs import replace

from tests.kit import TEAPOT, scenario_in
from tests.kit.sitting import Sitting


def teapot_with_only(*numbers):
    teapot = scenario_in(TEAPOT)
    clues = tuple(clue for clue in teapot.deck.clues if clue.number in numbers)
    return replace(teapot, deck=replace(teapot.deck, clues=clues))


def test_players_search_clockwise_from_the_starting_player(table):
    assert "It isn't your turn" in table.refusal("Bob", "search 1")
    table.search(1)
    assert table.asked == ["Bob"]


def test_the_location_and_number_are_public_and_the_text_is_private(table):
    table.search(1)
    assert "the Kitchen" in table.told(None) and "number 1, Slipper" in table.told(None)
    assert "wet with tea" in table.told("Ann")
    assert "wet with tea" not in table.told("Bob")


def test_an_occupied_location_cannot_be_searched_while_another_is_free(table):
    table.search(1)
    assert "Martha is already searching there" in table.refusal("Bob", "search 2")


def test_a_location_inside_another_is_independent_of_it(table):
    table.search(1)
    assert "search 5" in table.options("Bob")


def test_a_clue_can_be_taken_only_once(table):
    table.play_until("investigation", round=2)
    assert "Martha has already taken" in table.refusal("Bob", "search 1")


def test_a_hidden_clue_is_refused_like_one_that_does_not_exist(table):
    hidden, absent = table.refusal("Ann", "search 17"), table.refusal("Ann", "search 77")
    assert hidden.replace("17", "77") == absent


def test_nobody_may_pass_while_there_is_a_clue_to_take(table):
    assert "can't pass" in table.refusal("Ann", "pass")


def test_with_no_free_location_a_player_goes_to_an_occupied_one():
    table = Sitting(scenario=teapot_with_only(1, 2, 8)).play_until("investigation")
    table.search(1, 8)
    assert table.options("Cy") == ["search 2"]


def test_with_nothing_left_a_player_passes():
    table = Sitting(scenario=teapot_with_only(1, 2, 8)).play_until("investigation")
    table.search(1, 8, 2)
    assert "Oliver passes" in table.told(None)
    assert table.status.phase == "testimony"


def test_in_preparation_the_pawns_return_and_the_marker_passes_left(table):
    table.play_until("investigation", round=2)
    assert (table.board.pawns, table.asked) == ({}, ["Bob"])


def test_the_marker_stays_after_the_last_round(table):
    last_starter = table.play_until("investigation", round=3).asked
    assert table.play_until("meeting").asked == last_starter == ["Cy"]


def test_a_player_can_look_up_only_the_terms_that_they_have_met(table):
    table.search(6)
    assert "A heart medicine" in table.do("Ann", "look up digitalis")
    assert table.do("Bob", "look up digitalis") == table.do("Bob", "look up bicycle")
    assert "A sleeping draught" in table.do("Bob", "what is laudanum?")


def test_looking_up_is_private(table):
    public = table.told(None)
    table.do("Ann", "look up laudanum")
    assert table.told(None) == public


def test_saying_a_term_shares_it_only_if_the_speaker_has_met_it(table):
    table.search(1, 6, 8, 10)
    table.do("Ann", "say Could it be foxglove?", "pass")
    assert "heart" not in table.do("Cy", "look up foxglove")
    table.do("Bob", "say I found foxglove.")
    assert "heart" in table.do("Cy", "look up foxglove")
