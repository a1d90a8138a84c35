"""What each choice in the lobby does to the plan."""

import re

from msgspec.structs import replace

from gm.core.chance import Chance
from gm.core.command import Command, Refusal
from gm.core.event import EVERYONE, Event
from gm.core.fault import Fault
from gm.core.seat import Seat, check_name
from gm.core.text import counted, listed, stopped
from gm.games.lobby.phrases import TIMERS
from gm.games.lobby.plan import Plan, Planned

QUESTION = "Who is playing? Say “add” and your names, or “start” to play alone with bots."


def decide(plan: Plan, seat: Seat | None, command: Command, chance: Chance) -> list[Event[Planned]]:
    if seat is None:
        return [Event(EVERYONE, Planned(plan, tuple(welcome(plan))))]
    plan, news = _change(plan, command)
    return [Event(EVERYONE, Planned(plan, (news,) if news else ()))]


def welcome(plan: Plan) -> list[str]:
    lines = ["Welcome to Whodunit. I will be your host.", _tonight(plan)]
    if plan.saves:
        lines.append(
            f"You have an unfinished game of {plan.saves[0].title}. Say “resume” for that."
        )
    return [*lines, QUESTION]


def _change(plan: Plan, command: Command) -> tuple[Plan, str]:
    match command.verb, command.slots:
        case "add", {"text": text}:
            return _seated(plan, re.split(r"\s*(?:,\s*and\b|,|\band\b)\s*", text.rstrip(".")))
        case "seat", _:
            free = (f"Player {n}" for n in range(1, 99) if f"Player {n}" not in plan.players)
            return _seated(plan, [next(free)])
        case "remove", {"seat": number} if 1 <= int(number) <= len(plan.players):
            leaving = plan.players[int(number) - 1]
            plan = replace(plan, players=tuple(name for name in plan.players if name != leaving))
            return plan, _company(plan)
        case "remove", _:
            raise Refusal("Nobody is in that seat.")
        case "scenario", {"scenario": id}:
            plan = replace(plan, chosen=[listing.id for listing in plan.scenarios].index(id))
            return plan, _tonight(plan)
        case "pace", {"pace": pace}:
            every = "every third round" if pace == "brisk" else "every round"
            return replace(plan, brisk=pace == "brisk"), f"We will discuss after {every}."
        case "timers", {"timers": name}:
            return replace(plan, timers=TIMERS[name]), f"Timers are {name}."
        case "reopen", slots:
            if not 1 <= (game := int(slots.get("game", 1))) <= len(plan.saves):
                raise Refusal("There is no such unfinished game. Say “start” for a new one.")
            return replace(plan, resuming=game - 1, settled=True), ""
        case _:
            return replace(plan, settled=True), ""


def _seated(plan: Plan, names: list[str]) -> tuple[Plan, str]:
    for name in names:
        try:
            check_name(name, plan.players)
        except Fault as fault:
            raise Refusal(str(fault)) from None
        plan = replace(plan, players=(*plan.players, name))
    if len(plan.players) > plan.scenario.seats:
        raise Refusal(f"{plan.scenario.title} has {plan.scenario.seats} seats, and no more.")
    return plan, _company(plan)


def _tonight(plan: Plan) -> str:
    return f"Tonight's story: {stopped(plan.scenario.title)} {plan.scenario.blurb}"


def _company(plan: Plan) -> str:
    empty = plan.scenario.seats - len(plan.players)
    if not plan.players:
        return QUESTION
    everyone = [*plan.players, counted(empty, "bot")] if empty else plan.players
    return f"{listed(everyone)}. Say “start” when you are ready."
