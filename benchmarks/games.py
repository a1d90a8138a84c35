"""Games of Episode 1 for the other benchmarks, and how often bots alone catch the culprit.

python -m benchmarks.games [GAMES]
"""

import sys
from pathlib import Path

from gm.authoring import shelf
from gm.core.seat import Dealing, Player
from gm.games.registry import GAMES
from gm.table.entries import Header
from gm.table.match import Match
from gm.table.new_game import NewGame
from gm.table.table import Table

EPISODE = "safety"


def play(match: Match, until_round: int | None = None) -> Table:
    """People take their first offer. Stops at a person's search in the given round."""
    table = Table(match)
    table.open()
    while not table.status.over:
        if bot := table.next_bot():
            table.play_unasked(bot, table.think(bot))
        elif until_round and table.status.round == until_round:
            break
        else:
            seat = table.status.asked[0]
            table.play(seat, table.offers(seat)[0].command)
    return table


def save_game(path: Path, until_round: int | None = None) -> str:
    scenario = shelf.load(EPISODE)
    match = NewGame(scenario, (Player("Ann"),), Dealing.IN_ORDER, seed=1).begin(path)
    play(match, until_round)
    match.close()
    return str(path)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 300
    scenario = shelf.load(EPISODE)
    seating = NewGame(scenario, (), Dealing.SHUFFLED, bots=4).seating()
    caught = 0
    for seed in range(games):
        header = Header(game="mystery", title="", seed=seed, seating=seating, scenario=scenario)
        board = play(Match(GAMES["mystery"], header)).match.view(None).board
        caught += board.prime_suspect == board.culprit
    print(f"bots caught the culprit in {caught} of {games} games ({caught / games:.0%})")


if __name__ == "__main__":
    main()
