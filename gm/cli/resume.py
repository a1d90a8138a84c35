"""`whodunit resume`"""

from argparse import Namespace

from gm.cli.interfaces import check_interface, host
from gm.core.fault import Fault
from gm.table import saves


def run(options: Namespace) -> int:
    check_interface(options)
    path = options.save or next((s.path for s in saves.catalogue() if not s.finished), None)
    if path is None:
        raise Fault("There is no unfinished game. Start one with `whodunit`, or name a save.")
    match = saves.reopen(path)
    return host(options, lambda: [match])
