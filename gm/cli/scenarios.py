"""`whodunit list`"""

import json
from argparse import Namespace

from gm.authoring import shelf


def run(options: Namespace) -> int:
    covers = shelf.covers()
    if options.json:
        rows = [
            {"id": c.id, "title": c.title, "game": c.game, "episode": c.episode} for c in covers
        ]
        print(json.dumps(rows))
        return 0
    for cover in covers:
        episode = f"Episode {cover.episode}: " if cover.episode else ""
        print(f"{cover.id:<12} {episode}{cover.title}. {cover.blurb}")
    return 0
