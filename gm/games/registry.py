"""The games that a scenario or a save can name."""

from collections.abc import Container

from gm.core.game import AnyGame
from gm.core.listing import Listing
from gm.core.seat import BOX
from gm.games.clue.box.game import CLUE_BOX
from gm.games.clue.game import CLUE
from gm.games.mystery.box.game import MYSTERY_BOX
from gm.games.mystery.game import MYSTERY

GAMES: dict[str, AnyGame] = {game.name: game for game in (MYSTERY, MYSTERY_BOX, CLUE, CLUE_BOX)}


def game_of(scenario: object, variants: Container[str] = ()) -> AnyGame:
    game = next(game for game in GAMES.values() if isinstance(scenario, game.scenario))
    return CLUE_BOX if game is CLUE and BOX in variants else game


def listing_of(scenario: object) -> Listing:
    return game_of(scenario).listing(scenario)
