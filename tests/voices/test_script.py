"""Text reaches a speech engine as plain words, in pieces of bounded size."""

import pytest

from voices.script import passages


def test_markup_and_control_characters_become_spaces() -> None:
    assert passages("<silence/>Ann [[volm 0]] \x01900S\ud800 José") == [
        "silence/ Ann volm 0 900S José"
    ]


@pytest.mark.parametrize("text", ["", " \n", "...", "<>", "\x00"])
def test_nothing_to_pronounce_makes_no_passage(text: str) -> None:
    assert passages(text) == []


def test_a_short_paragraph_stays_whole() -> None:
    assert passages("It was dark. Who was there?") == ["It was dark. Who was there?"]


def test_a_long_text_is_cut_between_sentences_and_loses_nothing() -> None:
    text = " ".join(f"Witness number {number} saw nothing at all." for number in range(40))
    pieces = passages(text)
    assert len(pieces) > 1
    assert all(piece.endswith(".") for piece in pieces)
    assert " ".join(pieces) == text


def test_even_one_endless_word_is_cut() -> None:
    assert max(map(len, passages("a" * 10_000))) < 300
