"""Times the Clue notepad on every position of whole games, and exits 1 if it misses a target.

python -m benchmarks.notepad [--games N] [--seed N]
"""

import statistics
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from gm.authoring import shelf
from gm.games.clue.bots import LEVELS
from gm.games.clue.deduction import deduce, why
from gm.games.clue.evidence import Evidence
from gm.games.clue.game import CLUE
from gm.games.clue.view import View
from gm.table.simulation import Series

TABLES = range(3, 7)
TARGETS = {"seat": (2, 50), "spectator": (None, 2000), "why": (None, 1000)}
"""The median and the worst, in milliseconds."""


def final_evidence(size: int, number: int, seed: int) -> list[Evidence]:
    """What the spectator, and then each seat, knows at the end of a game among mixed bots."""
    levels = tuple(LEVELS[(number + n) % len(LEVELS)] for n in range(size))
    sitting = Series(shelf.load("clue"), levels, seed).sitting(number, CLUE)
    sitting.play_out()
    views = map(sitting.view, (None, *(place.seat for place in sitting.status.places)))
    return [view.evidence for view in views if isinstance(view, View)]


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    deduce.cache_clear()
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def measure(ends: list[Evidence], random: Random) -> Iterator[tuple[str, float]]:
    for length in range(1, len(ends[0].history) + 1):
        spectator, *seats = (replace(end, history=end.history[:length]) for end in ends)
        yield from (("seat", milliseconds(deduce, seat)) for seat in seats)
        yield "spectator", milliseconds(deduce, spectator)
        evidence = random.choice(seats)
        odds = deduce(evidence).envelope
        if deduced := [c for c in odds if odds[c] in (0, 1) and c not in evidence.hand]:
            yield "why", milliseconds(why, evidence, random.choice(deduced))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=25, help="for each size of table")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    random = Random(options.seed)
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for size in TABLES:
        for number in range(options.games):
            for name, taken in measure(final_evidence(size, number, options.seed), random):
                times[name, str(size)].append(taken)
                times[name, "all"].append(taken)

    print(f"{'':<10}{'seats':>6}{'positions':>11}{'median ms':>11}{'worst ms':>10}")
    missed = False
    for (name, seats), sample in sorted(times.items()):
        figures = median, worst = statistics.median(sample), max(sample)
        miss = seats == "all" and any(
            target is not None and figure > target
            for figure, target in zip(figures, TARGETS[name], strict=True)
        )
        row = f"{name:<10}{seats:>6}{len(sample):>11}{median:>11.2f}{worst:>10.1f}"
        print(f"{row}  MISSED" if miss else row)
        missed |= miss
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
