"""The rules as the host explains them to a table that has the cards."""

from gm.core.manual import Topic
from gm.games.mystery import manual as usual

IN_BRIEF = usual.IN_BRIEF.replace("the four of you", "you")

_EVENTS = (
    Topic(
        ("new location",),
        "For a New Location, show the event, and add the location to the map with its clues. It "
        "can be searched from the next round.",
    ),
    Topic(
        ("choice",),
        "For a Choice, the holder must pick one branch, and reads out only that one. A card that "
        "it gives is private, and counts as this round's.",
    ),
    Topic(
        ("further investigation",),
        "For a Further Investigation, turn the card face up. It is now a location. Its holder "
        "takes a private clue from it at once, and the rest of you can from the next round.",
    ),
)
_OWN = (
    Topic(
        ("testimony",),
        "In turn, say what you found. You may tell the truth, lie or decline, but you may not "
        "show the card. If it carries an event, you must play that truthfully.",
    ),
    Topic(("events", "event"), " ".join(topic.text for topic in _EVENTS)),
    *_EVENTS,
    Topic(
        ("secrets", "secret", "guessing"),
        "A caught culprit gets one guess at each other player's secret, and makes them all before "
        "any is read out. The players who are not involved rule on each, and must all accept it.",
    ),
    Topic(
        ("corrections", "mistakes"),
        "“Undo” takes back your last move. You can also say how many tokens someone has, how many "
        "rounds there are, who starts, or, at the end, who the culprit was.",
    ),
)
_REPLACED = ("questioning", "glossary", *(topic.names[0] for topic in _OWN))
TOPICS = (*(topic for topic in usual.TOPICS if topic.names[0] not in _REPLACED), *_OWN)
