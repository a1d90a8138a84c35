"""How many turns it takes to get about the house."""

from functools import lru_cache

from gm.games.clue.evidence import Card
from gm.games.clue.house import House


@lru_cache(maxsize=64)
def hops(house: House, start: Card) -> dict[Card, int]:
    """The turns to each room in the quick game."""
    turns = {start: 0}
    frontier = [start]
    for room in frontier:
        for onward in (*house.next_rooms(room), house.passages.get(room, room)):
            if onward not in turns:
                turns[onward] = turns[room] + 1
                frontier.append(onward)
    return turns
