"""`whodunit simulate` counts wins the same way every time, or says what to mend."""

import json
import sys
from collections.abc import Callable
from typing import TypeAlias

import pytest

from gm.authoring import shelf
from gm.cli import main
from gm.cli import simulate as command
from gm.games.clue.game import CLUE
from gm.table import simulation
from gm.table.simulation import Series, interval

Simulate: TypeAlias = Callable[[str], tuple[int, str, str]]


@pytest.fixture
def simulate(capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch) -> Simulate:
    monkeypatch.setattr(command, "_cores", lambda: 1)

    def run(arguments: str) -> tuple[int, str, str]:
        return main(["simulate", *arguments.split()]), *capsys.readouterr()

    return run


def test_json_has_a_count_for_each_seat(simulate: Simulate) -> None:
    code, out, err = simulate("clue --games 4 --seats expert,novice,novice,logician --json")
    answer = json.loads(out)
    assert (code, err, list(answer)) == (0, "", ["games", "wins"])
    assert answer["games"] == sum(answer["wins"]) == len(answer["wins"]) == 4


def test_a_mystery_needs_no_seats_and_counts_the_culprits_caught(simulate: Simulate) -> None:
    answer = json.loads(simulate("safety --games 3 --json")[1])
    assert list(answer) == ["games", "wins", "caught"]
    assert len(answer["wins"]) == 4
    assert 0 <= answer["caught"] <= 3
    assert "culprit caught" in simulate("safety --games 1")[1]


def test_the_report_gives_each_share_with_its_interval(simulate: Simulate) -> None:
    title, _, *rows, turns = simulate("clue --games 1 --seed 7")[1].splitlines()
    assert title == "Clue: 1 game, seed 7."
    assert sorted(" ".join(row.split()[1:]) for row in rows) == [
        "logician 0 0.0% 0.0% to 79.3%",
        "logician 0 0.0% 0.0% to 79.3%",
        "logician 1 100.0% 20.7% to 100.0%",
    ]
    assert turns.startswith("Turns: ")


def test_a_terminal_gets_a_progress_bar(
    simulate: Simulate, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = simulate("clue --games 1 --json")
    assert json.loads(out)["games"] == 1
    assert "Playing" in err


def test_games_that_reach_the_turn_limit_are_counted(
    simulate: Simulate, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(simulation, "TURN_LIMIT", 1)
    _, out, err = simulate("clue --games 2 --json")
    assert json.loads(out) == {"games": 2, "wins": [0, 0, 0]}
    assert err.startswith("2 games reached the limit")


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("clue --games 0", "at least 1"),
        ("clue --seats expert,novice", "3 to 6 seats"),
        ("clue --seats " + ",".join(["novice"] * 7), "3 to 6 seats"),
        ("clue --seats expert,novice,genius", "no “genius” bot. Use logician, novice or expert."),
        ("safety --seats expert", "Leave out --seats"),
        ("nowhere", "no scenario called"),
    ],
)
def test_a_wrong_call_gets_one_message(simulate: Simulate, arguments: str, fix: str) -> None:
    code, out, err = simulate(arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert fix in err


def test_outcomes_depend_on_the_seed_and_not_on_the_workers() -> None:
    def outcomes(seed: int, workers: int) -> list[simulation.Outcome]:
        series = Series(shelf.load("clue"), ("expert", "novice", "novice"), seed, ("quick",))
        return list(series.outcomes(11, workers))

    assert outcomes(1, workers=1) == outcomes(1, workers=2) != outcomes(2, workers=1)


def test_every_bot_takes_a_turn_at_starting() -> None:
    series = Series(shelf.load("clue"), ("expert", "novice", "logician"), seed=0)
    starters = [series.sitting(number, CLUE).status.asked for number in range(4)]
    assert starters == [("Bot 1",), ("Bot 2",), ("Bot 3",), ("Bot 1",)]


def test_the_interval_is_wilsons() -> None:
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
