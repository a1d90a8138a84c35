"""Checks who is playing what, and starts a save for them."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from gm.core.fault import Fault
from gm.core.seat import Dealing, Player, Seating, check_name, with_bots
from gm.core.text import counted, folded, listed
from gm.games.mystery.scenario import Scenario
from gm.games.registry import GAMES
from gm.table import saves
from gm.table.entries import Header
from gm.table.match import Match

LONE_PLAYER = "Player"


def parse_players(text: str | None) -> tuple[Player, ...]:
    """Reads "Ann,Bob=cook"."""
    entries = (entry.partition("=") for entry in ([] if text is None else text.split(",")))
    return tuple(Player(name.strip(), character=part.strip() or None) for name, _, part in entries)


@dataclass(frozen=True)
class NewGame:
    scenario: Scenario
    people: tuple[Player, ...]
    dealing: Dealing
    bots: int | None = None
    brisk: bool = False
    seed: int | None = None
    timers: float | None = None

    def seating(self) -> Seating:
        seats = len(self.scenario.cover.characters)
        people: list[Player] = []
        for person in self.people or self._unnamed(seats):
            check_name(person.name, [other.name for other in people])
            people.append(Player(person.name, character=self._character(person, people)))
        bots = max(0, seats - len(people)) if self.bots is None else self.bots
        if bots < 0 or len(people) + bots != seats:
            raise Fault(
                f"This game is for exactly {seats}, and you have {counted(len(people), 'player')} "
                f"and {counted(bots, 'bot')}. Name up to {seats} players, and leave out --bots."
            )
        return Seating(with_bots(people, bots), self.dealing, self.brisk)

    def begin(self, path: Path | None = None) -> Match:
        cover = self.scenario.cover
        header = Header(
            game=cover.game,
            title=cover.title,
            episode=cover.episode,
            seed=secrets.randbits(48) if self.seed is None else self.seed,
            seating=self.seating(),
            timers=self.timers,
            scenario=self.scenario,
        )
        return saves.begin(GAMES[cover.game], header, path)

    def _unnamed(self, seats: int) -> list[Player]:
        """With no names given, the seats that bots leave over are people's."""
        count = 1 if self.bots is None else min(seats, seats - self.bots)
        if count == 1:
            return [Player(LONE_PLAYER)]
        return [Player(f"{LONE_PLAYER} {n + 1}") for n in range(count)]

    def _character(self, person: Player, seated: list[Player]) -> str | None:
        if person.character is None:
            return None
        cast, wanted = self.scenario.cover.characters, folded(person.character)
        found = [c for c in cast if wanted == c.id] or [
            c for c in cast if wanted in map(folded, c.names)
        ]
        if len(found) != 1:
            known = listed((c.id for c in cast), "or")
            raise Fault(f"There is no character called “{person.character[:40]}”. Use {known}.")
        if found[0].id in (other.character for other in seated):
            raise Fault(f"Two players want to be {found[0].called}. Give each their own character.")
        return found[0].id
