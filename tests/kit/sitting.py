"""A table played through its phrases, with no interface and a clock that is wound by hand.

In the teapot, Ann is the cook and starts, Bob is the butler and did it, Cy is the doctor, and
Di is the gardener.
"""

from gm.core.seat import Dealing
from gm.games.registry import game_of
from gm.language.wording import words_for
from gm.table.dialogue import Dialogue, Medium, Way
from gm.table.match import Match
from gm.table.new_game import NewGame, parse_players
from gm.table.notice import Refused, Replied, Told
from gm.table.table import Table
from tests.kit import TEAPOT, scenario_in

QUIET_CLUES = ("1", "6", "8", "10", "13", "2", "5", "9", "11", "14", "3", "12", "15")
"""The teapot's clues that carry no event."""


def new_match(players="Ann,Bob,Cy,Di", scenario=None, seed=1, save=None, **terms):
    terms.setdefault("dealing", Dealing.IN_ORDER)
    game = NewGame(scenario or scenario_in(TEAPOT), parse_players(players), seed=seed, **terms)
    if save:
        return game.begin(save)
    return Match(game_of(game.scenario, game.variants), game.header())


class Sitting:
    def __init__(self, players="Ann,Bob,Cy,Di", *, match=None, timers=0, **terms):
        self.now = 0.0
        self.match = match or new_match(players, **terms)
        self.table = Table(self.match, timers, now=lambda: self.now)
        self.dialogue = Dialogue(self.table)
        self.notices = []
        self._settle(self.table.open())

    @property
    def status(self):
        return self.table.status

    @property
    def board(self):
        return self.match.view(None).board

    @property
    def asked(self):
        return list(self.status.asked)

    @property
    def winners(self):
        return set(self.board.winners)

    def hear(self, seat, words, medium=Medium.TYPED, stamp=None):
        return self._settle(self.dialogue.hear(seat, words, Way(medium, stamp)))

    def do(self, seat, *sentences):
        """Says things that must be accepted, and returns what that seat is told."""
        notices = [notice for words in sentences for notice in self.hear(seat, words)]
        refusals = [notice.text for notice in notices if isinstance(notice, Refused)]
        assert not refusals, refusals
        return text_for(seat, notices)

    def refusal(self, seat, words):
        """Says something that must be refused and change nothing, and returns the reason."""
        moves = list(self.match.moves)
        (reason,) = [n.text for n in self.hear(seat, words) if isinstance(n, Refused)]
        assert self.match.moves == moves
        return reason

    def options(self, seat, verb=None):
        lexicon = self.table.lexicon(seat)
        commands = (offer.command for offer in self.table.offers(seat))
        return [words_for(c, lexicon) for c in commands if verb in (None, c.verb)]

    def wait(self, seconds):
        self.now += seconds
        notices = []
        while tick := self.table.tick():
            notices += tick
        return self._settle(notices)

    def search(self, *clues):
        for clue in clues:
            self.do(self.asked[0], f"search {clue}")

    def play_until(self, phase, round=None):
        """Everyone passes, and takes clues without events."""
        while self.status.phase != phase or round not in (None, self.status.round):
            seat = self.asked[0]
            quiet = [f"search {n}" for n in QUIET_CLUES if f"search {n}" in self.options(seat)]
            self.do(seat, [*quiet, *self.options(seat, "pass"), *self.options(seat)][0])
        return self

    def vote(self, **votes):
        self.play_until("accusation")
        for voter, suspect in votes.items():
            self.do(voter.title(), f"vote for {suspect}")

    def accuse(self, suspect):
        """All vote for the suspect, and nobody objects."""
        scapegoat = "cy" if suspect == "ann" else "ann"
        voters = [seat.lower() for seat in self.status.people]
        self.vote(**{voter: scapegoat if voter == suspect else suspect for voter in voters})
        while self.status.phase in ("defense", "objection"):
            self.do(self.asked[0], "pass")

    def told(self, viewer):
        return text_for(viewer, self.notices)

    def _settle(self, notices):
        while bot := self.table.next_bot():
            notices = notices + self.table.play_unasked(bot, self.table.think(bot))
        self.table.run_clock(quiet=True)
        self.notices += notices
        return notices


def text_for(viewer, notices):
    return "\n".join(
        notice.line.text
        for notice in notices
        if (isinstance(notice, Told) and notice.to in (None, viewer))
        or (isinstance(notice, Replied) and notice.seat == viewer)
    )
