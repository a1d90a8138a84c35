"""Three levels of bot, each a pure function of its own seat's view."""

from gm.core.chance import Chance
from gm.core.command import Command
from gm.games.clue.bots.bot import Bot
from gm.games.clue.bots.expert import Expert
from gm.games.clue.bots.plain import Logician, Novice
from gm.games.clue.view import View

_BOTS: dict[str, type[Bot]] = {"logician": Logician, "novice": Novice, "expert": Expert}

LEVELS = tuple(_BOTS)
"""The usual one first."""


def move(view: View, chance: Chance) -> Command:
    assert view.seat
    board = view.board
    level = board.players[view.seat].level or LEVELS[0]
    return _BOTS[level](view, chance.draw("bot", board.prompts)).move()
