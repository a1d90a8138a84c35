"""Checks that everything a mystery names exists, so that play cannot trip on it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from gm.authoring.source import Source, Where, did_you_mean
from gm.core.text import folded
from gm.games.mystery.scenario import Scenario

REQUIRED_ANSWERS = ("whereabouts", "victim", "defense")


@dataclass(frozen=True)
class Sources:
    cover: Source
    sheets: Source
    deck: Source
    solution: Source


def faults(scenario: Scenario, files: Sources) -> Iterator[str]:
    yield from _cover(scenario, files.cover)
    yield from _sheets(scenario, files.sheets)
    yield from _deck(scenario, files.deck)
    yield from _solution(scenario, files.solution)


def _cover(scenario: Scenario, file: Source) -> Iterator[str]:
    cover = scenario.cover
    yield from _repeats(file, "characters", [c.id for c in cover.characters])
    yield from _repeats(file, "characters", [folded(c.called) for c in cover.characters])
    yield from _repeats(file, "locations", [location.id for location in cover.locations])
    yield from _unknown(file, ("starter",), "character", [cover.starter], _cast(scenario))
    outer = [location.id for location in cover.locations if not location.inside]
    for n, location in enumerate(cover.locations):
        yield from _unknown(file, ("locations", n), "outer location", [location.inside], outer)


def _sheets(scenario: Scenario, file: Source) -> Iterator[str]:
    written = [sheet.character for sheet in scenario.sheets]
    yield from _repeats(file, "sheets", written)
    for character in _cast(scenario):
        if character not in written:
            yield file.fault(("sheets",), f'"{character}" has no sheet. Add one.')
    for n, sheet in enumerate(scenario.sheets):
        yield from _unknown(file, ("sheets", n), "character", [sheet.character], _cast(scenario))
        if len({sheet.secret.text, *sheet.secret.decoys}) < 6:
            yield file.fault(("sheets", n, "secret"), "two candidates are the same. Change one.")
        for topic in REQUIRED_ANSWERS:
            if topic not in sheet.answers:
                yield file.fault(("sheets", n, "answers"), f'add an answer for "{topic}".')


def _deck(scenario: Scenario, file: Source) -> Iterator[str]:
    deck, starting = scenario.deck, [location.id for location in scenario.cover.locations]
    hidden = [location.id for location in deck.locations]
    outer = [place.id for place in (*scenario.cover.locations, *deck.locations) if not place.inside]
    gifts = [str(clue.number) for clue in deck.clues if not clue.at]
    yield from _repeats(file, "locations", hidden, already=starting)
    yield from _repeats(file, "clues", [str(clue.number) for clue in deck.clues])
    for n, location in enumerate(deck.locations):
        yield from _unknown(file, ("locations", n), "outer location", [location.inside], outer)
    for n, clue in enumerate(deck.clues):
        where = ("clues", n)
        opened = [clue.opens, clue.further, *(branch.opens for branch in clue.choice)]
        given = [str(branch.gives) for branch in clue.choice if branch.gives]
        yield from _unknown(file, (*where, "at"), "location", [clue.at], starting + hidden)
        yield from _unknown(file, where, "hidden location", opened, hidden)
        yield from _unknown(file, (*where, "choice"), "clue without a location", given, gifts)
        yield from _unknown(file, where, "character", clue.says_as | clue.cover, _cast(scenario))
        if sum(map(bool, (clue.opens, clue.further, clue.choice))) > 1:
            yield file.fault(where, f"clue {clue.number} has more than one event. Keep one.")
        if len(clue.choice) == 1:
            yield file.fault((*where, "choice"), "a choice needs two or more branches.")


def _solution(scenario: Scenario, file: Source) -> Iterator[str]:
    solution, cast = scenario.solution, _cast(scenario)
    yield from _unknown(file, ("culprit",), "character", [solution.culprit], cast)
    evidence = {str(clue.number) for clue in scenario.deck.clues}
    evidence |= {fact.id for sheet in scenario.sheets for fact in sheet.facts}
    yield from _repeats(file, "conclusions", [c.id for c in solution.conclusions], evidence)
    for n, c in enumerate(solution.conclusions):
        where = ("conclusions", n)
        yield from _unknown(file, where, "character", (*c.implicates, *c.clears, *c.exposes), cast)
        for r, route in enumerate(c.routes):
            kind = "clue, sheet fact or earlier conclusion"
            yield from _unknown(file, (*where, "routes", r), kind, route, evidence)
        evidence.add(c.id)


def _cast(scenario: Scenario) -> list[str]:
    return [character.id for character in scenario.cover.characters]


def _unknown(
    file: Source, where: Where, kind: str, named: Iterable[str | None], known: Collection[str]
) -> Iterator[str]:
    for name in named:
        if name is not None and name not in known:
            yield file.fault(where, f'there is no {kind} "{name}"{did_you_mean(name, known)}')


def _repeats(
    file: Source, key: str, names: Iterable[str], already: Iterable[str] = ()
) -> Iterator[str]:
    seen = set(already)
    for n, name in enumerate(names):
        if name in seen:
            yield file.fault((key, n), f'"{name}" is used twice. Give each its own.')
        seen.add(name)
