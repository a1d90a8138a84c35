"""A bot plays from its own view: its sheet, its cards, the talk, and what it has inferred."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from gm.core.chance import Chance
from gm.core.command import PASS, Command
from gm.core.seat import Seat
from gm.core.text import capitalised, folded
from gm.games.mystery.board import BRISK_INTERVAL
from gm.games.mystery.offers import say, search, vote
from gm.games.mystery.pieces import Sheet
from gm.games.mystery.step import Step
from gm.games.mystery.view import View

SWAY = 1.5
"""What each accusation in the last ballot adds to a suspicion, so that ties do not last."""


def move(view: View, chance: Chance) -> Command:
    assert view.seat and view.sheet
    board = view.board
    luck = chance.draw(f"bot {board.seats.index(view.seat)}", board.prompts)
    # Hunches break ties, and last all game so that a bot votes as it spoke.
    hunch = chance.draw(f"hunch {board.seats.index(view.seat)}")
    return Bot(view, view.seat, view.sheet, hunch).move(luck)


class Bot:
    def __init__(self, view: View, seat: Seat, sheet: Sheet, hunch: Random) -> None:
        self.view, self.board, self.seat, self.sheet = view, view.board, seat, sheet
        self.hunches = {other: hunch.random() / 2 for other in self.board.seats}

    def move(self, luck: Random) -> Command:
        board = self.board
        match board.step:
            case Step.INTRODUCTION | Step.CONFESSION:
                return Command("read")
            case Step.SEARCH | Step.FURTHER:
                spots = board.searchable()
                leads = [spot for spot in spots if board.opened_in[spot.at or ""]]
                return search(luck.choice(leads or spots).number)
            case Step.CHOICE:
                return Command("choose", {"option": str(luck.randint(1, len(self.view.branches)))})
            case Step.BALLOT | Step.POINTING:
                return vote(board.cast[self.prime_suspect()])
            case Step.OBJECTION:
                doubts = not self.view.guilty and self.prime_suspect() != board.prime_suspect
                return Command("object" if doubts else PASS)
            case Step.GUESS:
                return self.guess(luck)
            case _:
                said = sum(r.seat == self.seat and r.prompt == board.prompts for r in board.remarks)
                line = self.next_line(said)
                return say(line) if line else Command(PASS)

    def suspicion(self, other: Seat) -> float:
        character = self.board.cast[other]
        evidence = sum(
            inference.weight
            * ((character in inference.implicates) - (character in inference.clears))
            for inference in self.view.inferences
        )
        last_votes = self.board.counts[-1].votes if self.board.counts else {}
        accusers = [voter for voter, suspect in last_votes.items() if suspect == other]
        return evidence + self.hunches[other] + SWAY * len({*accusers} - {self.seat})

    def prime_suspect(self) -> Seat:
        return max(self.board.others(self.seat), key=self.suspicion)

    def guess(self, luck: Random) -> Command:
        found_out = {secret for inference in self.view.inferences for secret in inference.secrets}
        options = list(enumerate(self.board.prompt.options, 1))
        number, _ = luck.choice([option for option in options if option[1] in found_out] or options)
        return Command("guess", {"option": str(number)})

    def next_line(self, said: int) -> str | None:
        """What to say now, having said so many things since the question was put."""
        match self.board.step:
            case Step.TESTIMONY:
                stories = list(self.stories())
                return stories[said] if said < len(stories) else None
            case Step.DISCUSSION if said < (BRISK_INTERVAL if self.board.brisk else 1):
                told = {remark.text for remark in self.board.remarks if remark.seat == self.seat}
                return next((line for line in self.small_talk() if line not in told), None)
            case Step.STATEMENT if not said:
                return self.accusation()
            case Step.DEFENSE if not said:
                return self.sheet.answers["defense"]
            case _:
                return None

    def stories(self) -> Iterator[str]:
        for dealt in self.view.cards:
            number = dealt.card.number
            if (
                self.board.held[number].round == self.board.round
                and number not in self.board.revealed
            ):
                yield dealt.story

    def small_talk(self) -> list[str]:
        answers = [self.volunteered(topic) for topic in self.sheet.answers if topic != "defense"]
        facts = [fact.says for fact in self.sheet.facts if not fact.guarded]
        return [line for line in chain(*zip_longest(answers, facts)) if line]

    def volunteered(self, topic: str) -> str:
        """An answer to a question that nobody asked has to name its subject."""
        answer = self.sheet.answers[topic]
        subjects = {"whereabouts": "Where was I", "victim": self.board.case.victim.name}
        subjects |= {character.id: character.called for character in self.board.case.characters}
        subject = subjects.get(topic) or capitalised(topic.replace("-", " "))
        return answer if folded(subject) in folded(answer) else f"{subject}? {answer}"

    def accusation(self) -> str:
        """Names a suspect, with the weightiest reason that costs the speaker nothing."""
        suspect, me = self.board.character(self.prime_suspect()), self.board.character(self.seat)
        reasons = [
            inference
            for inference in self.view.inferences
            if suspect.id in inference.implicates
            and me.id not in inference.implicates
            and me.called not in inference.text
            and self.sheet.secret.text not in inference.secrets
        ]
        if not reasons:
            return f"I can prove nothing, but I keep coming back to {suspect.called}."
        said = " ".join(remark.text for remark in self.board.remarks)
        best = max(reasons, key=lambda reason: (reason.text not in said, reason.weight))
        return f"I suspect {suspect.called}. {best.text}"
