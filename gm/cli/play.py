"""`whodunit play`"""

from argparse import Namespace

from gm.authoring import shelf
from gm.cli.choosing import lobby_for
from gm.cli.interfaces import check_interface, host
from gm.core.seat import Dealing
from gm.table.new_game import NewGame, parse_players


def run(options: Namespace) -> int:
    check_interface(options)
    scenario = shelf.load(options.scenario)
    game = NewGame(
        scenario,
        parse_players(options.players),
        dealing=Dealing.IN_ORDER if options.ui == "json" else Dealing.SHUFFLED,
        bots=options.bots,
        levels=tuple(map(str.strip, options.levels.split(","))) if options.levels else (),
        variants=tuple(dict.fromkeys(options.variants or ())),
        seed=options.seed,
        timers=options.timers,
    )
    game.header()  # A wrong call is reported before anything is asked or drawn.
    if options.phones and options.ui != "json" and not game.people and game.bots is None:
        return host(options, lambda: lobby_for(game, options))  # Phones bring their own names.
    return host(options, lambda: [game.begin(options.save)])
