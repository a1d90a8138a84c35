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
        communal=True,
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
        communal=True,
    ),
    Phrase(
        "scenario",
        "choose {scenario}",
        "choose|pick|select|play|let's play",
        "Pick the story.",
        Weight.LIGHT,
        (Slot("scenario", "Which story?"),),
        bare=True,
    ),
    Phrase(
        "bot",
        "seat {level} bot",
        "bot|seat|add bot|add a bot",
        "Clue: seat a novice, logician or expert bot.",
        Weight.LIGHT,
        (Slot("level", "Novice, logician or expert?"),),
        bare=True,
    ),
    Phrase(
        "no-bots",
        "clear bots",
        "clear bots|remove bots|no bots",
        "Unseat those bots.",
        Weight.LIGHT,
    ),
    Phrase(
        "variant",
        "switch {variant}",
        "switch|pace|variant",
        "Turn a variant on or off: brisk, quick, one die or box.",
        Weight.LIGHT,
        (Slot("variant", "Which variant?"),),
        bare=True,
    ),
    Phrase(
        "timers",
        "timers {timers}",
        "timers|timer",
        "Set the timers: normal, relaxed (twice as long) or off.",
        Weight.LIGHT,
        (Slot("timers", "Normal, relaxed or off?"),),
        bare=True,
    ),
)


def terms(plan: Plan) -> list[Term]:
    return [
        *(Term("variant", v, (v,)) for s in plan.scenarios for v in s.variants),
        *(Term("level", level, (level,)) for s in plan.scenarios for level in s.levels),
        *(Term("timers", name, (name, *["no timers"] * (name == "off"))) for name in TIMERS),
        *(Term("seat", str(n), (name,)) for n, name in enumerate(plan.players, 1)),
        *(
            Term("scenario", s.id, (s.title, s.id, s.game, f"episode {s.episode or s.id}"))
            for s in plan.scenarios
        ),
    ]
