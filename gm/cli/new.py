"""`whodunit new`"""

from argparse import Namespace

from gm.authoring.folder import COVER
from gm.authoring.starter import start_scenario
from gm.core.text import printable


def run(options: Namespace) -> int:
    folder = options.folder
    start_scenario(folder, options.game)
    # A folder that shares its name with a scenario on the shelf needs a path.
    path = printable(str(folder) if len(folder.parts) != 1 else f"./{folder}")
    quoted = f'"{path}"' if " " in path else path
    print(f"Made a small scenario that is ready to play. To edit it, begin with {COVER}.")
    print(f"  whodunit play {quoted}", f"  whodunit check {quoted} --spoilers", sep="\n")
    return 0
