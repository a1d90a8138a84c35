"""`whodunit print`"""

from argparse import Namespace
from pathlib import Path

from gm.authoring import shelf
from gm.authoring.paper import kit, pages
from gm.core.text import printable
from gm.games.registry import listing_of


def run(options: Namespace) -> int:
    scenario = shelf.load(options.scenario)
    path = options.out or Path(f"{listing_of(scenario).id}-kit.html")
    pages.write(kit.page(scenario), path, "kit")
    print(f"Wrote {printable(str(path))}. Open it in a browser, and print it on one side only.")
    return 0
