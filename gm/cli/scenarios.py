"""`whodunit list`"""

import json
from argparse import Namespace

from gm.authoring import shelf


def run(options: Namespace) -> int:
    listings = shelf.listings()
    if options.json:
        rows = [
            {"id": x.id, "title": x.title, "game": x.game, "episode": x.episode} for x in listings
        ]
        print(json.dumps(rows))
        return 0
    for listing in listings:
        episode = f"Episode {listing.episode}: " if listing.episode else ""
        print(f"{listing.id:<12} {episode}{listing.title}. {listing.blurb}")
    return 0
