"""Each rule of fair play, broken in a case that otherwise keeps them all."""

import pytest

from gm.authoring.check import check
from gm.authoring.folder import Folder
from gm.cli import main
from tests.kit import STAR

ALICE_CLEARED = "[[7], [alice-in-hammock, victor-heard-snoring]]"
LAST_ROUTE = "      - [5, oliver-saw-mittens]\n"


@pytest.fixture
def original():
    return STAR


def messages(folder):
    return "\n".join(finding.worded() for finding in check(Folder.at(folder)))


def test_the_case_is_fair_to_begin_with():
    assert messages(STAR) == ""


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("solution", ALICE_CLEARED, "[[11]]", "open on every branch"),
        ("solution", ALICE_CLEARED, "[[7]]", "a clue is indispensable"),
        ("solution", ALICE_CLEARED, "[[nora-heard-row]]", "only on the culprit's sheet"),
        ("solution", "[killer-wore-purple, 4]", "[4]", "one clue names the culprit"),
        ("solution", "[killer-wore-purple, 4]", "[killer-wore-purple]", "one clue names"),
        ("solution", LAST_ROUTE, "", "needs 3 routes"),
        (
            "solution",
            "[alice], routes: [[2]]",
            "[alice], weight: 2, routes: [[2]]",
            "do not add up",
        ),
        ("solution", "[[2, 7]]", "[[2]]", "two or more clues"),
        ("solution", "[[3, 11], [3, 12]]", "[[3, 11]]", "cannot always be found"),
        ("clues", "at: attic\n", "at: attic\n    opens: attic\n", "leads back to it"),
        ("clues", ", opens: attic}", "}", "cannot be reached"),
        (
            "clues",
            "glossary:",
            "  - {number: 13, label: Mop, at: dome, text: A, says: B}\nglossary:",
            "bears on nothing",
        ),
        ("scenario", "rounds: 2", "rounds: 3", "nothing to search"),
        ("scenario", "called: Alice", "called: Norah", 'warning: "Nora" sounds like "Norah"'),
        ("scenario", "called: Victor", "called: Paws", 'warning: "Paws" sounds like "pass"'),
        ("scenario", "  front:", "\tfront:", "spaces, not tabs"),
        ("previously", (STAR / "previously.spoilers.md").read_text(), "", "is empty"),
        ("sheets", "until: 21:30", "until: 21:15", "Make them meet"),
    ],
)
def test_a_broken_rule_is_named(edited, name, old, new, message):
    folder, _ = edited(name, old, new)
    assert message in messages(folder)


def test_a_key_conclusion_must_not_hang_on_one_location(edited):
    folder, _ = edited("clues", "label: Dustbin\n    at: kitchen", "label: Dustbin\n    at: dome")
    assert "depends on one location" in messages(folder)


def test_faults_in_several_files_come_at_once_each_with_its_line(edited):
    _, age = edited("scenario", "age: 25", "age: young")
    _, sex = edited("scenario", "sex: male", "sex: yes")
    folder, label = edited("clues", "label: Bucket", "lable: Bucket")
    assert all(where in messages(folder) for where in (age, sex, label))


def test_it_spoils_nothing_unless_asked(edited, capsys):
    edited("solution", "[killer-wore-purple, 4]", "[4]")
    folder, _ = edited("solution", ALICE_CLEARED, "[[7]]")
    assert main(["check", str(folder)]) == 1
    discreet = capsys.readouterr().out.lower()
    assert "2 faults" in discreet and "nora" not in discreet and "alice" not in discreet
    assert main(["check", str(folder), "--spoilers"]) == 1
    assert "Clue 4 gives nora-wore-purple" in capsys.readouterr().out


def test_a_warning_is_no_failure(edited):
    folder, _ = edited("scenario", "called: Alice", "called: Norah")
    assert main(["check", str(folder)]) == 0
