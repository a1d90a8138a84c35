import pytest
from msgspec.structs import replace

from tests.kit import TEAPOT, scenario_in
from tests.kit.sitting import Sitting


def test_testimony_goes_in_turn_and_a_player_may_lie_or_decline(table):
    table.search(1, 6, 8, 10)
    assert "It isn't your turn" in table.refusal("Bob", "say Me first.")
    table.do("Ann", "say I found a live tiger.", "done")
    table.do("Bob", "no comment")
    assert "I found a live tiger." in table.told(None)
    assert table.asked == ["Cy"]


def test_discussion_is_open_to_all_and_ends_when_everyone_is_ready(table):
    table.play_until("discussion")
    table.do("Di", "say Where were you all?")
    for seat in ("Cy", "Ann", "Di"):
        table.do(seat, "ready")
    assert (table.status.phase, table.asked) == ("discussion", ["Bob"])
    table.do("Bob", "ready")
    assert (table.status.phase, table.status.round) == ("investigation", 2)


def test_an_event_waits_for_its_holders_testimony(table):
    table.search(1, 4, 8, 10)
    assert "Cellar" not in table.told(None)
    table.do("Ann", "pass")
    assert "Edward's clue 4, Iron Key, leads to a New Location" in table.told(None)
    assert "Cellar" in table.told(None)


def test_a_new_location_can_be_searched_from_the_next_round(table):
    table.search(4, 1, 8, 10)
    assert "from next round" in table.do("Di", "what is in the cellar")
    table.play_until("investigation", round=2)
    assert "search 17" in table.options("Bob")


def test_the_holder_of_a_choice_must_choose(table):
    table.search(7, 1, 6, 10)
    assert table.options("Ann", "choose") == ["choose 1", "choose 2"]
    assert "can't pass" in table.refusal("Ann", "pass")
    assert "no option 3" in table.refusal("Ann", "choose 3")


def test_only_the_chosen_branch_is_announced(table):
    table.search(7, 1, 6, 10)
    table.do("Ann", "burn it")
    assert "The smoke rises" in table.told(None) and "Attic" in table.told(None)
    assert "Steam" not in table.told("Bob") and "flap" not in table.told("Ann")


def test_a_card_given_by_a_choice_is_private_and_counts_as_this_rounds(table):
    table.search(7, 1, 6, 10)
    assert "A month of notice" in table.do("Ann", "choose 1")
    assert "A month of notice" not in table.told("Bob")
    assert "Spend 1 token" in table.do("Bob", "verify 20")


@pytest.fixture
def trunk(table):
    """Bob has found the trunk in round 2, and it is his testimony."""
    table.search(4, 1, 8, 10)
    table.play_until("investigation", round=2).search(16, 2, 9, 11)
    return table


def test_a_further_investigation_makes_the_card_public_and_a_location(trunk):
    assert "A trunk with a false bottom" in trunk.told(None)
    assert "18, Bottle; 19, Glove" in trunk.do("Ann", "what is in the open trunk")


def test_its_holder_searches_it_at_once_for_a_private_clue_of_this_round(trunk):
    assert trunk.options("Bob", "investigate") == ["search 18", "search 19"]
    assert "stay with your card" in trunk.refusal("Bob", "search 14")
    assert "white glove" in trunk.do("Bob", "search 19")
    assert "white glove" not in trunk.told("Ann")
    assert "Spend 1 token" in trunk.do("Ann", "verify 19")
    assert (trunk.status.phase, trunk.asked) == ("testimony", ["Bob"])


def test_others_can_search_it_from_the_next_round(trunk):
    trunk.do("Bob", "search 19")
    trunk.play_until("investigation", round=3)
    assert "search 18" in trunk.options("Cy")


def test_extra_clues_do_not_shorten_the_game(trunk):
    trunk.do("Bob", "search 19")
    trunk.play_until("meeting")
    assert sum(holding.seat == "Bob" for holding in trunk.board.held.values()) == 4


def test_a_public_card_cannot_be_verified(trunk):
    assert "is public" in trunk.refusal("Ann", "verify 16")


def test_an_event_that_leads_to_another_is_resolved_to_the_end():
    teapot = scenario_in(TEAPOT)
    clues = tuple(replace(c, further="trunk") if c.number == 20 else c for c in teapot.deck.clues)
    table = Sitting(scenario=replace(teapot, deck=replace(teapot.deck, clues=clues)))
    table.play_until("investigation").search(7, 1, 6, 10)
    table.do("Ann", "choose 1", "search 18")
    assert [n for n, holding in table.board.held.items() if holding.seat == "Ann"] == [7, 20, 18]
    assert "pass" in table.options("Ann")
