"""The games that a scenario or a save can name."""

from gm.core.game import AnyGame
from gm.core.listing import Listing
from gm.games.clue.game import CLUE
from gm.games.mystery.game import MYSTERY

GAMES: dict[str, AnyGame] = {game.name: game for game in (MYSTERY, CLUE)}


def game_of(scenario: object) -> AnyGame:
    return next(game for game in GAMES.values() if isinstance(scenario, game.scenario))


def listing_of(scenario: object) -> Listing:
    return game_of(scenario).listing(scenario)
