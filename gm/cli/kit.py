"""`whodunit print`"""

from argparse import Namespace
from pathlib import Path

from gm.authoring import shelf
from gm.authoring.paper import kit
from gm.core.fault import Fault
from gm.core.text import printable
from gm.games.registry import listing_of


def run(options: Namespace) -> int:
    scenario = shelf.load(options.scenario)
    path = options.out or Path(f"{listing_of(scenario).id}-kit.html")
    try:
        if path.exists() and not kit.is_kit(path):
            raise Fault(f"{path} is there already, and is not a kit. Name another with --out.")
        path.write_text(kit.page(scenario), encoding="utf-8")
    except OSError as error:
        raise Fault(f"{path}: cannot be written ({error.strerror}). Try another --out.") from None
    print(f"Wrote {printable(str(path))}. Open it in a browser, and print it on one side only.")
    return 0
