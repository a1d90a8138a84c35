"""Picks the interface, and hosts matches in it."""

import asyncio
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
    options.ui = options.ui or ("console" if at_terminal else "plain")
    options.offer_setup = at_terminal and options.ui != "json" and not options.no_mic
    if options.phones is not None:
        options.phones = Address.parse(options.phones)
        listen(options.phones).socket.close()  # A bad address is reported before a save is made.


def host(options: Namespace, matches: Callable[[], Iterable[Match]]) -> int:
    if options.offer_setup:
        from gm.cli.first_launch import offer_setup

        offer_setup(options.recognizer)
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

    from gm.ui import settings
    from gm.ui.speech.audio import AudioSettings

    audio = AudioSettings(
        not options.mute, not options.no_mic, options.recognizer, *settings.load()
    )
    if options.ui == "plain":
        from gm.ui.plain.screen import host_plainly

        asyncio.run(host_plainly(tables(), audio, phones))
    else:
        from gm.ui.console.app import host_in_console

        host_in_console(tables(), audio, phones)
    if hosted and hosted[-1].match.is_saved and not hosted[-1].status.over:
        flag = " --phones" * bool(hosted[-1].on_phones)
        print(f"Your game is saved. `whodunit resume{flag}` carries on.")
    return 0


def _timers(options: Namespace, match: Match) -> float:
    if options.timers is not None:
        return float(options.timers)
    if options.ui == "json":
        return 0
    return 1 if match.header.timers is None else match.header.timers
