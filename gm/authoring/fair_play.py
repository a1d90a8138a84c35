"""Proves on the case graph that a mystery can be solved, and not too easily."""

from collections.abc import Iterator

from gm.authoring.draft import Draft
from gm.authoring.finding import Finding
from gm.authoring.mishaps import (
    ALWAYS,
    Ways,
    example,
    together,
    ways_to_miss,
    ways_to_miss_clues,
)
from gm.games.mystery.rules.case_graph import follow
from gm.games.mystery.scenario import Conclusion

KEY_WEIGHT = 2
KEY_ROUTES = 3


class FairPlay:
    """No message names a character, and none about a character points to a line of theirs."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.scenario = draft, draft.scenario
        self.culprit = self.scenario.solution.culprit
        self.conclusions = self.scenario.solution.conclusions
        self.cast = [character.id for character in self.scenario.cover.characters]
        sheets = (sheet for sheet in self.scenario.sheets if sheet.character != self.culprit)
        self.facts = {fact.id for sheet in sheets for fact in sheet.facts}
        self.clues = ways_to_miss_clues(self.scenario)

    def faults(self) -> Iterator[Finding]:
        yield from self._every_verdict_is_reached()
        yield from self._the_weights_agree()
        yield from self._no_clue_names_the_culprit()
        yield from self._key_conclusions_are_sturdy()
        yield from self._every_secret_can_be_found()
        yield from self._every_clue_matters()

    def _fault(self, message: str, spoiler: str) -> Finding:
        return self.draft.solution.fault(("conclusions",), message, spoiler)

    def _settles(self, conclusion: Conclusion, character: str) -> bool:
        guilty = character == self.culprit
        return character in (conclusion.implicates if guilty else conclusion.clears)

    def _every_verdict_is_reached(self) -> Iterator[Finding]:
        scenario, clues = self.scenario, self.clues
        every_fact = {fact.id for sheet in scenario.sheets for fact in sheet.facts}
        trials = {
            "the evidence does not always implicate the culprit and clear each innocent. "
            "Add a conclusion, or a route that is open on every branch.": ways_to_miss(
                scenario, clues, every_fact
            ),
            "something that is needed is only on the culprit's sheet. "
            "Add a route that does without it.": ways_to_miss(scenario, clues, self.facts),
            "a clue is indispensable, and the culprit may pocket it. "
            "Add a route that does without it.": ways_to_miss(
                scenario, clues, self.facts, lambda clue: f"clue {clue.number}"
            ),
        }
        for character in self.cast:
            verdicts = [c.id for c in self.conclusions if self._settles(c, character)]
            for message, missed in trials.items():
                if ways := together(missed[id] for id in verdicts):
                    verb = "implicates" if character == self.culprit else "clears"
                    yield self._fault(message, f"(Nothing {verb} {character} {example(ways)}.)")
                    break

    def _the_weights_agree(self) -> Iterator[Finding]:
        found = {str(number) for number, ways in self.clues.items() if ways != ALWAYS}
        reached = list(follow(self.conclusions, found | self.facts))
        for who in self.cast:
            total = sum(c.weight * ((who in c.implicates) - (who in c.clears)) for c in reached)
            if (total > 0) != (who == self.culprit):
                message = "the weights do not add up against the culprit alone. Change a weight."
                yield self._fault(message, f"(The total for {who} is {total}.)")

    def _no_clue_names_the_culprit(self) -> Iterator[Finding]:
        alone = {str(clue.number): {clue.number} for clue in self.scenario.deck.clues}
        for n, c in enumerate(self.conclusions):
            routes = ([alone.get(part, set()) for part in route] for route in c.routes)
            alone[c.id] = set().union(*(set.intersection(*route) for route in routes))
            if alone[c.id] and self.culprit in c.implicates:
                message = "one clue names the culprit by itself. Make this route need another."
                spoiler = f"(Clue {min(alone[c.id])} gives {c.id}.)"
                yield self.draft.solution.fault(("conclusions", n, "routes"), message, spoiler)

    def _key_conclusions_are_sturdy(self) -> Iterator[Finding]:
        missed = ways_to_miss(
            self.scenario,
            {number: ways & ALWAYS for number, ways in self.clues.items()},
            self.facts,
            lambda clue: f"location {clue.at}" if clue.at else f"clue {clue.number}",
        )
        for n, c in enumerate(self.conclusions):
            if c.weight < KEY_WEIGHT or not any(self._settles(c, who) for who in self.cast):
                continue
            where, fault = ("conclusions", n, "routes"), self.draft.solution.fault
            if len(set(map(frozenset, c.routes))) < KEY_ROUTES:
                message = f"a key conclusion needs {KEY_ROUTES} routes. Add to these."
                yield fault(where, message, f"({c.id})")
            if missed[c.id]:
                message = "a key conclusion depends on one location. Add a route that avoids it."
                yield fault(where, message, f"({c.id} fails {example(missed[c.id])}.)")

    def _every_secret_can_be_found(self) -> Iterator[Finding]:
        missed: dict[str, Ways] = ways_to_miss(self.scenario, self.clues, ())
        for character in self.cast:
            exposing = [c for c in self.conclusions if character in c.exposes]
            ways = together(missed[c.id] for c in exposing)
            if ways or sum(part.isdecimal() for part in self._behind(exposing)) < 2:
                message = "a secret cannot always be found from two or more clues. Add a route."
                how = f"is missed {example(ways)}" if ways else "rests on one clue"
                yield self._fault(message, f"(The secret of {character} {how}.)")

    def _every_clue_matters(self) -> Iterator[Finding]:
        ends = [c for c in self.conclusions if c.implicates or c.clears or c.exposes or c.thread]
        used = self._behind(ends)
        lies = [lie for sheet in self.scenario.sheets for lie in sheet.lies]
        used.update(str(number) for lie in lies for number in lie.exposed_by)
        for n, clue in enumerate(self.scenario.deck.clues):
            if self.clues[clue.number] == ALWAYS:
                fix = "Put it in a location that gets opened, or have a Choice give it."
                yield self.draft.deck.fault(("clues", n), f"this clue cannot be reached. {fix}")
            if not clue.event and str(clue.number) not in used:
                fix = "Put it on a route to a conclusion about a character or the thread."
                yield self.draft.deck.fault(("clues", n), f"this clue bears on nothing. {fix}")

    def _behind(self, ends: list[Conclusion]) -> set[str]:
        """Everything on any route to these conclusions."""
        used = {c.id for c in ends}
        for conclusion in reversed(self.conclusions):
            if conclusion.id in used:
                used.update(*conclusion.routes)
        return used
