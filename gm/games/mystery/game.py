"""The mystery, as the table sees it."""

from gm.core.game import Game
from gm.games.mystery import answers, bots, facts, narration, offers, panels, phrases, status, view
from gm.games.mystery.rules import state
from gm.games.mystery.rules.decide import decide
from gm.games.mystery.scenario import Scenario

MYSTERY: Game[Scenario, state.State, view.View, facts.MysteryFact] = Game(
    name="mystery",
    scenario=Scenario,
    facts=facts.MysteryFact,
    phrases=phrases.PHRASES,
    start=state.start,
    decide=decide,
    evolve=state.evolve,
    blank=view.View,
    observe=view.observe,
    status=status.status,
    offers=offers.offers,
    terms=phrases.terms,
    panels=panels.panels,
    narrate=narration.narrate,
    recap=narration.recap,
    answer=answers.answer,
    describe=offers.describe,
    bot=bots.move,
)
