"""Whole games at random, played only through the words that the table offers."""

from random import Random

import pytest

from gm.authoring import shelf
from gm.core.seat import Dealing
from gm.language.wording import words_for
from gm.table.notice import Heard, Refused
from tests.kit import TEAPOT, scenario_in
from tests.kit.sitting import Sitting

FOLDERS = [TEAPOT, *shelf.folders().values()]
NAMES = ["Ann", "[red]", "José", "李明", "Pass", "7", "Martha", "the doctor", "Bot 1", "No"]


def random_table(seed):
    luck = Random(seed)
    players = ",".join(luck.sample(NAMES, luck.randint(1, 4)))
    scenario = scenario_in(FOLDERS[seed % len(FOLDERS)])
    terms = {"dealing": luck.choice(list(Dealing)), "brisk": luck.random() < 0.3}
    return Sitting(players, scenario=scenario, seed=seed, **terms), luck


def open_offers(sitting):
    return [(seat, o) for seat in sitting.status.people for o in sitting.table.offers(seat)]


@pytest.mark.parametrize("seed", range(200))
def test_every_offer_taken_is_understood_and_accepted_to_the_end(seed):
    sitting, luck = random_table(seed)
    while not sitting.status.over:
        offers = open_offers(sitting)
        weights = [0.05 if o.command.verb in ("verify", "say") else 1 for _, o in offers]
        ((seat, offer),) = luck.choices(offers, weights)
        notices = sitting.hear(seat, words_for(offer.command, sitting.table.lexicon(seat)))
        assert notices[0] == Heard(seat, offer.command)
        assert not [notice for notice in notices if isinstance(notice, Refused)]
    assert sitting.winners and sitting.board.epilogue


@pytest.mark.parametrize("seed", range(6))
def test_every_offer_not_taken_would_have_been_too(seed):
    sitting, luck = random_table(seed)
    while not sitting.status.over:
        for seat, offer in (offers := open_offers(sitting)):
            words = words_for(offer.command, sitting.table.lexicon(seat))
            assert sitting.dialogue.read(words, [seat], seat).command == offer.command
            assert sitting.table.describe(seat, offer.command)
        seat, offer = luck.choice(offers)
        sitting.hear(seat, words_for(offer.command, sitting.table.lexicon(seat)))
