import pytest

from gm.core.fault import Fault
from gm.games.clue.deduction.positions import DECK
from tests.kit.clue import ClueSitting, classic
from tests.kit.sitting import Sitting


def sit(players="Ann", **terms):
    return Sitting(players, scenario=classic(), **terms)


def test_bots_fill_the_table_up_to_three():
    assert len(sit().board.seats) == 3
    assert len(sit("A,B,C,D").board.seats) == 4


@pytest.mark.parametrize("bots", [1, 6])
def test_there_are_three_to_six_seats(bots):
    with pytest.raises(Fault, match="3 to 6"):
        sit(bots=bots)


def test_each_bot_has_its_own_level():
    players = sit(levels=("expert", "novice"), bots=3).board.players.values()
    assert [player.level for player in players] == [None, "expert", "novice", "novice"]


@pytest.mark.parametrize("sizes", [(6, 6, 6), (4, 4, 5, 5), (3, 3, 4, 4, 4), (3,) * 6])
def test_all_cards_are_dealt_and_the_extra_ones_go_to_the_last_to_move(sizes):
    table = sit(",".join("ABCDEF"[: len(sizes)]))
    hands = [table.match.view(seat).hand for seat in table.board.seats]
    assert tuple(map(len, hands)) == sizes
    assert [len(set(kind).difference(*hands)) for kind in classic().deck] == [1, 1, 1]
    assert f"with {sizes[-1]} cards" in table.told(None)


def test_all_six_suspects_stand_on_the_board_and_the_weapons_in_six_rooms():
    pieces, (suspects, weapons, _) = sit().board.pieces, classic().deck
    assert len({pieces[suspect] for suspect in suspects}) == 6
    assert len({pieces[weapon] for weapon in weapons}) == 6


def test_scarlet_starts_and_play_follows_the_order_of_the_suspects():
    assert sit("Ann=plum,Bob=white,Cy=Scarlett").board.seats == ("Cy", "Bob", "Ann")


def test_without_scarlet_a_random_seat_starts():
    starters = {sit("Ann=plum,Bob=white,Cy=green", seed=n).asked[0] for n in range(20)}
    assert starters == {"Ann", "Bob", "Cy"}


def test_peacock_is_seven_steps_from_a_room_and_the_others_eight(table):
    house = table.board.house
    steps = {who: house.distance(at, house.nearest_room(at)) for who, at in house.starts.items()}
    assert steps == dict.fromkeys(classic().deck[0], 8) | {"peacock": 7}
    assert sum(map(len, house.doors.values())) == 17


def test_timers_are_off_unless_asked_for_and_then_ninety_seconds(table):
    assert table.match.header.timers == 0
    assert ClueSitting(timers=1).table.clock.left == 90


def test_time_ends_what_is_optional_and_never_moves_for_a_person():
    table = ClueSitting(timers=1)
    table.wait(90)
    assert (table.asked, table.status.phase) == (["Ann"], "roll")
    table.enter("hall").wait(90)
    assert table.asked == ["Bob"]


def test_deduce_knows_the_same_cards_as_the_game():
    assert list(map(set, DECK)) == list(map(set, classic().deck))
