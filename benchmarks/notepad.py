"""Times the Clue notepad on every position of whole games, and exits 1 if it misses a target.

python -m benchmarks.notepad [--games N] [--seed N]
"""

import statistics
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, cycle
from random import Random

from msgspec.structs import replace

from gm.core.seat import Seat, Viewer
from gm.games.clue.deduction import deduce, why
from gm.games.clue.deduction.positions import DECK
from gm.games.clue.evidence import Card, Evidence, Suggestion, WrongAccusation

TABLES = range(3, 7)
WRONG_GAMBLES = 0.02
"""The share of turns that end in a blind accusation."""
TARGETS = {"seat": (2, 50), "spectator": (None, 2000), "why": (None, 1000)}
"""The median and the worst, in milliseconds."""


class Game:
    """Clue without a board. Players suggest cards that they cannot rule out, in a random room."""

    def __init__(self, size: int, random: Random) -> None:
        self.random = random
        self.seats = tuple("abcdef"[:size])
        self.envelope = tuple(random.choice(kind) for kind in DECK)
        rest = [card for card in chain(*DECK) if card not in self.envelope]
        random.shuffle(rest)
        self.hands = {seat: tuple(rest[index::size]) for index, seat in enumerate(self.seats)}
        self.history: list[Suggestion | WrongAccusation] = []

    def play(self) -> Iterator[None]:
        """Pauses after each entry in the history, until somebody knows the solution."""
        out: set[Seat] = set()
        for seat in cycle(self.seats):
            if seat in out:
                continue
            self.history.append(self._suggestion(seat))
            yield
            if list(deduce(self.seen_by(seat)).certain.values()).count(None) == len(DECK):
                return
            if len(out) < len(self.seats) - 1 and self.random.random() < WRONG_GAMBLES:
                suspect, weapon, room = self._guess(seat)
                if (suspect, weapon, room) == self.envelope:
                    return
                self.history.append(WrongAccusation(seat, (suspect, weapon, room)))
                out.add(seat)
                yield

    def seen_by(self, viewer: Viewer) -> Evidence:
        history = tuple(
            replace(entry, shown=None)
            if isinstance(entry, Suggestion) and viewer not in (entry.by, entry.refuter)
            else entry
            for entry in self.history
        )
        sizes = tuple(map(len, self.hands.values()))
        hand = () if viewer is None else self.hands[viewer]
        return Evidence(DECK, self.seats, sizes, viewer, hand, history)

    def _guess(self, seat: Seat) -> list[Card]:
        odds = deduce(self.seen_by(seat)).envelope
        return [self.random.choice([card for card in kind if odds[card]]) for kind in DECK]

    def _suggestion(self, seat: Seat) -> Suggestion:
        suspect, weapon, _ = self._guess(seat)
        cards = suspect, weapon, self.random.choice(DECK[-1])
        index = self.seats.index(seat)
        for asked in self.seats[index + 1 :] + self.seats[:index]:
            if matches := [card for card in cards if card in self.hands[asked]]:
                return Suggestion(seat, cards, asked, self.random.choice(matches))
        return Suggestion(seat, cards, None)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    deduce.cache_clear()
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def measure(game: Game, random: Random) -> Iterator[tuple[str, float]]:
    for _ in game.play():
        for seat in game.seats:
            yield "seat", milliseconds(deduce, game.seen_by(seat))
        yield "spectator", milliseconds(deduce, game.seen_by(None))
        evidence = game.seen_by(random.choice(game.seats))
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
        for _ in range(options.games):
            for name, taken in measure(Game(size, random), random):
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
