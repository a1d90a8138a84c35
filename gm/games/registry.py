"""The games that a scenario or a save can name."""

from gm.core.game import AnyGame
from gm.games.mystery.game import MYSTERY

GAMES: dict[str, AnyGame] = {game.name: game for game in (MYSTERY,)}
