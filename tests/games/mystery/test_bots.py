from collections import Counter

from gm.authoring import shelf
from gm.games.mystery import facts
from gm.games.mystery.withholding import withheld
from gm.table.simulation import Series
from tests.kit import STAR, scenario_in
from tests.kit.sitting import Sitting


def inferences(table, seat):
    return {inference.id for inference in table.match.view(seat).inferences}


def handed_over(*clues, bots):
    table = Sitting().play_until("investigation")
    table.search(*clues)
    for character in bots:
        table.do("Ann", f"let a bot play {character}", "yes")
    return table.play_until("discussion")


def test_a_bot_testifies_from_the_authored_line():
    assert "silver polish marks the caddy" in handed_over(1, 8, 5, 10, bots=["Susan"]).told(None)


def test_a_culprit_bot_covers_up():
    told = handed_over(1, 5, 8, 10, bots=["Edward"]).told(None)
    assert "The caddy was spotless." in told and "polish marks" not in told


def test_a_bot_learns_from_true_testimony_and_not_from_a_cover_story():
    heard = handed_over(1, 8, 5, 10, bots=["Susan", "Oliver"])
    fooled = handed_over(1, 5, 8, 10, bots=["Edward", "Oliver"])
    assert "butler-touched-tea" in inferences(heard, "Di")
    assert "butler-touched-tea" not in inferences(fooled, "Di")


def test_a_bot_votes_from_its_evidence():
    table = handed_over(1, 8, 5, 10, bots=["Susan", "Oliver"])
    table.vote(ann="cy", bob="cy")
    assert table.board.counts[0].votes["Cy"] == table.board.counts[0].votes["Di"] == "Bob"


def test_a_bot_never_volunteers_a_guarded_fact():
    table = Sitting("Ann", variants=("brisk",)).play_until("meeting")
    assert "heard a spoon" in table.told(None)
    assert "locked the cellar" not in table.told(None)


def test_people_are_never_told_inferences():
    table = Sitting("Ann,Bob").play_until("meeting")
    events = [event for move in table.match.moves for event in move.events]
    told = Counter(e.to for e in events if isinstance(e.fact, facts.Inferred))
    assert told and set(told) <= {("Bot 1",), ("Bot 2",)}


def test_a_caught_bot_names_the_secrets_that_it_has_found_out():
    table = Sitting().play_until("investigation")
    table.search(1, 13, 8, 10)
    table.do("Ann", "let a bot play Edward", "yes")
    table.accuse("bob")
    assert table.board.exposed["Cy"] is True


def test_bots_find_the_culprit_by_the_evidence_and_not_without_it():
    def caught(scenario):
        return sum(outcome.caught for outcome in Series(scenario, (None,) * 4, 1).outcomes(40, 1))

    assert caught(withheld(scenario_in(STAR))) <= 14 < 22 <= caught(scenario_in(STAR))


def test_a_shipped_episode_can_be_played_with_its_evidence_withheld():
    episode = withheld(scenario_in(shelf.folders()["safety"]))
    assert len(list(Series(episode, (None,) * 4, 1).outcomes(3, 1))) == 3
