import pytest
from msgspec.structs import replace

from gm.authoring import shelf
from gm.core.seat import Dealing
from gm.games.registry import listing_of
from gm.table import season
from gm.table.new_game import NewGame, parse_players
from tests.kit import TEAPOT, scenario_in
from tests.kit.sitting import Sitting, new_match

EPISODES = [listing for listing in shelf.listings() if listing.episode]


def play(episode, players, *, to_the_end=True, leaver=None):
    """The teapot stands in under the episode's title, since it is quicker."""
    teapot = scenario_in(TEAPOT)
    stand_in = replace(teapot, cover=replace(teapot.cover, title=EPISODES[episode - 1].title))
    table = Sitting(match=NewGame(stand_in, parse_players(players), Dealing.IN_ORDER).begin())
    if leaver:
        table.play_until("investigation").do("Ann", f"let a bot play {leaver}", "yes")
    while to_the_end and not table.status.over:
        seat = table.asked[0]
        table.do(seat, table.options(seat)[0])
    table.match.close()


def recalled(episode, players):
    header = new_match(players, shelf.load(EPISODES[episode - 1].id)).header
    words = " ".join(line.text for line in season.opening_words(header))
    numbers = [x.episode for x in EPISODES if x.previously and x.previously[:30] in words]
    return numbers, "best played in order" in words


@pytest.mark.parametrize(
    ("episode", "players", "expected"),
    [
        (1, "Ann,Bob", ([], False)),
        (2, "bob,Ann", ([1], False)),
        (2, "Ann,Cy", ([], True)),
        (3, "Ann,Bob", ([1], True)),
    ],
)
def test_previously_recalls_only_what_everyone_here_has_finished(episode, players, expected):
    play(1, "Ann,Bob")
    play(2, "Ann,Bob", to_the_end=False)
    assert recalled(episode, players) == expected


def test_someone_who_left_before_the_end_is_not_told_it():
    play(1, "Ann,Bob", leaver="Bob")
    assert (recalled(2, "Ann"), recalled(2, "Bob")) == (([1], False), ([], True))


def test_a_newcomer_is_offered_the_teaching_case_and_then_the_next_episode():
    def first(*played):
        return season.in_order_of_play(shelf.listings(), [x.title for x in played])[0]

    assert first().teaching and first(listing_of(shelf.load("clue"))).teaching
    assert first(first()) == EPISODES[0]
    assert first(EPISODES[0]) == EPISODES[1]
