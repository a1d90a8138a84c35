import shutil

import pytest

from gm.authoring import shelf
from gm.authoring.reader import read_scenario
from gm.core.fault import Fault
from tests.kit import TEAPOT


@pytest.fixture
def edited(tmp_path):
    folder = shutil.copytree(TEAPOT, tmp_path / "teapot")

    def edit(name, old, new):
        (path,) = folder.glob(f"{name}*")
        text = path.read_text()
        path.write_text(text.replace(old, new, 1))
        return folder, f"{path.name}:{text[: text.index(old)].count(chr(10)) + 1}:"

    return edit


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("clues", "at: study", "at: studdy", 'no location "studdy"; did you mean "study"?'),
        ("clues", "label: Kettle", "lable: Kettle", '"lable" is not a known key'),
        ("clues", "number: 2\n", "number: 1\n", "used twice"),
        ("scenario", "age: 55", "age: old", '"age": Expected `int`'),
        ("scenario", "format: 1", "format: 2", "Upgrade Whodunit"),
        ("scenario", "title: The Cold Teapot", "title: The: Teapot", "not valid YAML"),
        ("scenario", "rounds: 3", "title: Again", '"title" is given twice'),
        ("solution", "culprit: butler", "culprit: vicar", 'no character "vicar"'),
        ("solution", "[[10]]", "[[99]]", 'earlier conclusion "99"'),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(edited, name, old, new, message):
    folder, where = edited(name, old, new)
    with pytest.raises(Fault) as fault:
        read_scenario(folder)
    assert where in str(fault.value) and message in str(fault.value)


@pytest.mark.parametrize("text", ["21:30", "no", "null", "1.50", "[red]x"])
def test_text_stays_text(edited, text):
    written = f'"{text}"' if text.startswith("[") else text
    folder, _ = edited("clues", "label: Slipper", f"label: {written}")
    assert read_scenario(folder).clue(1).label == text


def test_terminal_escapes_are_taken_out(edited):
    folder, _ = edited("clues", "label: Slipper", r'label: "Slip\e[2Jper"')
    assert "\x1b" not in read_scenario(folder).clue(1).label


def test_an_alias_that_holds_itself_is_a_fault(edited):
    folder, _ = edited("solution", "culprit: butler", "culprit: &a [*a]")
    with pytest.raises(Fault, match="without end"):
        read_scenario(folder)


def test_a_missing_file_is_named(edited):
    folder, _ = edited("answers", "Clue", "Clue")
    (folder / "answers.spoilers.md").unlink()
    with pytest.raises(Fault, match=r"answers\.spoilers\.md: this file is missing"):
        read_scenario(folder)


def test_the_cache_never_hides_an_edit_and_its_damage_does_no_harm(edited, tmp_path):
    folder, _ = edited("clues", "label: Slipper", "label: Boot")
    assert shelf.load(str(folder)) == shelf.load(str(folder)) == read_scenario(folder)
    edited("clues", "label: Boot", "label: Clog")
    assert shelf.load(str(folder)).clue(1).label == "Clog"
    for kept in (tmp_path / "cache").rglob("scenario-*"):
        kept.write_bytes(kept.read_bytes()[:100])
    assert shelf.load(str(folder)).clue(1).label == "Clog"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("doors: [[7, 4]]", "doors: [[2, 2]]", "a door must be a square of corridor"),
        ("passage: study", "passage: studdy", 'did you mean "study"?'),
        ("start: R", "start: Z", "put this letter on the board just once"),
        ("letter: K", "letter: Q", "not on the board"),
    ],
)
def test_a_fault_in_an_edition_of_clue(tmp_path, old, new, message):
    cover = shutil.copytree(shelf.folders()["clue"], tmp_path / "clue") / "scenario.yaml"
    text = cover.read_text()
    cover.write_text(text.replace(old, new, 1))
    with pytest.raises(Fault) as fault:
        read_scenario(cover.parent)
    line = text[: text.index(old)].count("\n") + 1
    assert f"scenario.yaml:{line}:" in str(fault.value) and message in str(fault.value)
