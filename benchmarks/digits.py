"""Measures how many digits spoken by real people are understood as a number, and as the right one.

    python -m benchmarks.digits [FOLDER] [--recognizer auto|vosk|whisper] [--misses]

FOLDER holds recordings whose names start with their digit, as in the Free Spoken Digit Dataset.
"""

import argparse
import os
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from gm.language.words import NUMBER_WORDS, tokenise
from voices.errors import BadAudio, Unavailable
from voices.listener import hear_file
from voices.recognizer import Recognizer, Vocabulary, load

# The numbers compete with other short commands, as they do in a game, and get no hint.
_OTHER_WORDS = """
    yes no pass done skip repeat help undo pause resume quit recap notes more time whose turn
    how long what can i say vote for verify clue number search choose take the a object narrator
"""
VOCABULARY = Vocabulary(NUMBER_WORDS | frozenset(_OTHER_WORDS.split()))


@dataclass(frozen=True)
class Trial:
    recording: Path
    heard: str
    seconds: float

    @property
    def numbers(self) -> list[str]:
        return [token for token in tokenise(self.heard) if token.isdecimal()]

    @property
    def is_a_number(self) -> bool:
        return len(self.numbers) == 1

    @property
    def is_right(self) -> bool:
        return self.numbers == [self.recording.name[0]]


def attempt(recording: Path, recognizer: Recognizer) -> Trial:
    start = time.perf_counter()
    heard = hear_file(recording, recognizer, VOCABULARY)
    return Trial(recording, heard, time.perf_counter() - start)


def report(trials: list[Trial]) -> None:
    for label, count in (
        ("understood as a number", sum(trial.is_a_number for trial in trials)),
        ("as the right number", sum(trial.is_right for trial in trials)),
    ):
        print(f"{label:24}{count:4} of {len(trials)}  {count / len(trials):.1%}")
    print(f"{'median time':24}{statistics.median(trial.seconds for trial in trials):.2f} s")


def main() -> None:
    speech = Path(os.environ.get("WHODUNIT_SPEECH", "../shared/speech"))
    parser = argparse.ArgumentParser(description="Spoken digits, from voice detection on.")
    parser.add_argument("folder", nargs="?", type=Path, default=speech / "digits")
    parser.add_argument("--recognizer", choices=("auto", "vosk", "whisper"), default="auto")
    parser.add_argument("--misses", action="store_true", help="list what was misheard")
    options = parser.parse_args()

    recordings = sorted(options.folder.glob("[0-9]*.wav"))
    if not recordings:
        sys.exit(f"There are no recordings in {options.folder}.")
    try:
        recognizer = load(options.recognizer)
        trials = [attempt(recording, recognizer) for recording in recordings]
    except (BadAudio, Unavailable) as fault:
        sys.exit(str(fault))

    print(f"{'recogniser':24}{recognizer.name}")
    report(trials)
    if options.misses:
        for trial in trials:
            if not trial.is_right:
                print(f"{trial.recording.name:24}{trial.heard!r}")


if __name__ == "__main__":
    main()
