"""Picks the interface, and hosts matches in it."""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from gm.core.fault import Fault
from gm.table import season
from gm.table.match import Match
from gm.table.table import Table
from gm.ui.phone.address import Address, listen
from gm.ui.phone.phones import Phones


def check_interface(options: Namespace) -> None:
    at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if options.ui == "console" and not at_terminal:
        raise Fault("The console needs a terminal. Run it in one, or use --ui plain.")
    options.at_terminal = at_terminal
    options.offer_setup = at_terminal and options.ui != "json" and not options.no_mic
    if options.phones is not None:
        options.phones = Address.parse(options.phones)
        listen(options.phones).socket.close()  # A bad address is reported before a save is made.


def host(options: Namespace, matches: Callable[[], Iterable[Match]]) -> int:
    if options.offer_setup:
        from gm.cli.first_launch import offer_setup

        offer_setup(options.recognizer, aloud=not options.mute)
    hosted: list[Table] = []
    phones = Phones(options.phones)

    def tables() -> Iterator[Table]:
        yield from seated(matches())
        while hosted[-1].again:
            from gm.cli.choosing import lobby_and_game

            yield from seated(lobby_and_game(options, after=hosted[-1].match))

    def seated(some: Iterable[Match]) -> Iterator[Table]:
        for match in some:
            with closing(match):
                preface = [] if match.moves else season.opening_words(match.header)
                hosted.append(Table(match, _timers(options, match), preface))
                yield hosted[-1]

    if options.ui == "json":
        from gm.ui.jsonl.channel import host_json

        asyncio.run(host_json(tables(), options.recognizer, phones))
        return 0

    if _host_in_a_room(options, tables(), phones):
        from gm.cli.choosing import lobby_and_game

        options.ui, options.offer_setup = "plain", False
        return host(options, lambda: lobby_and_game(options))
    if hosted and hosted[-1].match.is_saved:
        flag = " --phones" * bool(hosted[-1].on_phones)
        if hosted[-1].status.over:
            print("`whodunit replay` steps through that game, and writes it as a page to share.")
        else:
            print(f"Your game is saved. `whodunit resume{flag}` carries on, as does the lobby.")
    return 0


def _host_in_a_room(options: Namespace, tables: Iterable[Table], phones: Phones) -> bool:
    """True if the console was left because the players want the plain interface."""
    from gm.ui import settings
    from gm.ui.speech.audio import AudioSettings

    audio = AudioSettings(not options.mute, not options.no_mic, options.recognizer)
    first_launch = options.at_terminal and not os.path.lexists(settings.path())
    preferences = settings.Preferences(*settings.load(), first_launch)
    if (options.ui or preferences.now.interface) == "plain" or not options.at_terminal:
        from gm.ui.plain.screen import host_plainly

        asyncio.run(host_plainly(tables, audio, phones, preferences))
        return False
    from gm.ui.console.app import host_in_console

    return host_in_console(tables, audio, phones, preferences)


def _timers(options: Namespace, match: Match) -> float:
    if options.timers is not None:
        return float(options.timers)
    if options.ui == "json":
        return 0
    return 1 if match.header.timers is None else match.header.timers
