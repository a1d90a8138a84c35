"""The lobby, as the table sees it. Its state and everyone's view are the same plan."""

from gm.core.command import Command
from gm.core.game import Game
from gm.core.line import Line
from gm.core.offer import Offer
from gm.core.panel import Item, Layout, Panel, Section
from gm.core.phrase import TEXT
from gm.core.status import Place, Status
from gm.core.text import listed
from gm.games.lobby import phrases, rules
from gm.games.lobby.plan import SEAT, Plan, Planned


def _status(plan: Plan) -> Status:
    return Status(
        title="Whodunit",
        phase="lobby",
        places=(Place(SEAT, "the table", bot=False),),
        asked=(SEAT,),
        question="Anyone else? Say “start” when ready." if plan.players else rules.QUESTION,
        prompt=0,
        winners=() if plan.settled else None,
    )


def _offers(plan: Plan) -> list[Offer]:
    if not plan.scenarios:
        return []
    offers = [Offer(Command("start"), f"Begin {plan.scenario.title}")]
    if len(plan.players) < plan.scenario.seats:
        offers.append(Offer(Command("add", {TEXT: "Ann"}), "Seat a person…"))
    for n, save in enumerate(plan.saves, 1):
        offers.append(Offer(_reopen(n), f"{listed(save.players)}, {save.played}"))
    for listing in plan.scenarios:
        if listing != plan.scenario:
            offers.append(Offer(_choose(listing.id), listing.blurb))
    pace, every = ("full", "round") if plan.brisk else ("brisk", "third round")
    offers.append(Offer(Command("pace", {"pace": pace}), f"Discuss after every {every}"))
    for name, factor in phrases.TIMERS.items():
        if factor != plan.timers:
            label = {0: "No clock", 1: "The usual times", 2: "Twice as long"}[int(factor)]
            offers.append(Offer(Command("timers", {"timers": name}), label))
    for n, name in enumerate(plan.players, 1):
        offers.append(Offer(Command("remove", {"seat": str(n)}), name))
    return offers


def _panels(plan: Plan) -> list[Panel]:
    if not plan.scenarios:
        return []
    people = [Section(name, "a person", tone=n, lit=True) for n, name in enumerate(plan.players)]
    empty = range(len(people), plan.scenario.seats)
    seats = (*people, *(Section(f"Seat {n + 1}", "a bot, unless you sit") for n in empty))
    stories = (
        Section(
            listing.title,
            f"{listing.blurb}\n\nContent note: {listing.content_note}",
            () if listing == plan.scenario else (Item("Choose", commands=(_choose(listing.id),)),),
            badge=f"episode {listing.episode}" if listing.episode else "",
            lit=listing == plan.scenario,
        )
        for listing in plan.scenarios
    )
    timers = next((k for k, v in phrases.TIMERS.items() if v == plan.timers), f"×{plan.timers:g}")
    settings = Section("Settings", f"Pace: {'brisk' if plan.brisk else 'full'}. Timers: {timers}.")
    saves = tuple(
        Item(f"{n}  {save.title}: {listed(save.players)}, {save.played}", commands=(_reopen(n),))
        for n, save in enumerate(plan.saves, 1)
    )
    unfinished = [Section("Unfinished games", items=saves)] if saves else []
    return [
        Panel("Seats", seats, Layout.STRIP),
        Panel("Tonight", (*stories, settings, *unfinished)),
    ]


def _reopen(number: int) -> Command:
    return Command("reopen", {"game": str(number)})


def _choose(scenario: str) -> Command:
    return Command("scenario", {"scenario": scenario})


def _describe(plan: Plan, command: Command) -> str:
    if command.verb == "start":
        return f"Start {plan.scenario.title}"
    if command.verb == "reopen":
        return f"Resume {plan.saves[int(command.slots.get('game', 1)) - 1].title}"
    return " ".join((command.verb, *command.slots.values())).capitalize()


LOBBY: Game[Plan, Plan, Plan, Planned] = Game(
    name="lobby",
    scenario=Plan,
    facts=Planned,
    phrases=phrases.PHRASES,
    start=lambda plan, seating: plan,
    decide=rules.decide,
    evolve=lambda plan, event: event.fact.plan,
    blank=lambda viewer: Plan(),
    observe=lambda plan, fact: fact.plan,
    status=_status,
    offers=_offers,
    terms=phrases.terms,
    panels=_panels,
    narrate=lambda plan, fact: [Line(text) for text in fact.news],
    recap=lambda plan: [Line(text) for text in rules.welcome(plan)[1:-1]],
    answer=lambda plan, question: [],
    describe=_describe,
    bot=lambda plan, chance: Command("start"),
)
