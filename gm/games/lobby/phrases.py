"""How the lobby's choices are said."""

from gm.core.phrase import Phrase, Slot, Term, Weight
from gm.games.lobby.plan import Plan

TIMERS = {"normal": 1.0, "relaxed": 2.0, "off": 0.0}

PHRASES = (
    Phrase(
        "start",
        "start",
        "start|begin|start the game|new game|let's play|play|ready|done",
        "Begin a new game. Bots take the empty seats.",
        Weight.MOVE,
    ),
    Phrase(
        "reopen",
        "resume game {game}",
        "resume|resume game|carry on|continue",
        "Carry on with a saved game.",
        Weight.MOVE,
        (Slot("game", "Which game?", numeric=True, optional=True),),
    ),
    Phrase(
        "add",
        "add {text}",
        "add player|add|my name is|join",
        "Seat a person, or several with commas between.",
        Weight.LIGHT,
    ),
    Phrase(
        "seat",
        "another player",
        "another player|one more player|add a player|add another player",
        "Seat a person without giving a name.",
        Weight.LIGHT,
    ),
    Phrase(
        "remove",
        "remove seat {seat}",
        "remove|remove seat|drop",
        "Give a person's seat back to a bot.",
        Weight.LIGHT,
        (Slot("seat", "Which seat?", numeric=True),),
    ),
    Phrase(
        "scenario",
        "choose {scenario}",
        "choose|pick|select",
        "Pick the story.",
        Weight.LIGHT,
        (Slot("scenario", "Which story?"),),
        bare=True,
    ),
    Phrase(
        "pace",
        "{pace} pace",
        "pace",
        "Discuss after every round (full), or every third (brisk).",
        Weight.LIGHT,
        (Slot("pace", "Full or brisk?"),),
        bare=True,
    ),
    Phrase(
        "timers",
        "timers {timers}",
        "timers|timer",
        "Set the timers: normal, relaxed (twice as long) or off.",
        Weight.LIGHT,
        (Slot("timers", "Normal, relaxed or off?"),),
    ),
)


def terms(plan: Plan) -> list[Term]:
    return [
        *(Term("pace", pace, (pace,)) for pace in ("full", "brisk")),
        *(Term("timers", name, (name,)) for name in TIMERS),
        *(Term("seat", str(n), (name,)) for n, name in enumerate(plan.players, 1)),
        *(
            Term("scenario", s.id, (s.title, s.id, f"episode {s.episode or s.id}"))
            for s in plan.scenarios
        ),
    ]
