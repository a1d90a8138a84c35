"""Tells by ear what the screen shows: whose turn it is, the choices, and earlier lines."""

from dataclasses import replace

from gm.core.line import Line, Manner
from gm.core.text import listed, stopped
from gm.ui.room.narration import Caption, Fanfare, Narration
from gm.ui.room.presenter import Presenter
from gm.ui.room.scene import Choice, Scene

MOST_READ_UNASKED = 6


class Guide:
    def __init__(self, presenter: Presenter, narration: Narration) -> None:
        self._presenter, self._narration = presenter, narration
        self._scene: Scene | None = None
        self._turn: object = None
        self._offer: object = None

    def follow(self, scene: Scene, *, quiet: bool) -> None:
        """`quiet` is the moment at which the host has finished, and waits for a person."""
        self._scene = scene
        if not scene.status.people_asked:
            self._turn = None
        if quiet and self._narration.can_speak:
            self._sound_the_turn(scene)
            self._offer_choices(scene)

    def take(self, verb: str) -> None:
        if verb == "choices":
            choices = self._scene.choices if self._scene else ()
            lines = [" ".join(map(stopped, _parts(choice))) for choice in choices]
            self._presenter.answer(map(Line, lines or ["There is nothing to choose just now."]))
        elif caption := self._narration.step(-1 if verb == "review" else 1):
            self._narration.add([replace(caption, again=True)])
        else:
            end = "earliest" if verb == "review" else "latest"
            self._narration.add([Caption(Line(f"That was the {end} line."), again=True)])

    def _sound_the_turn(self, scene: Scene) -> None:
        status, needs = scene.status, self._presenter.needs()
        turn, self._turn = self._turn, (status.round, status.people_asked)
        seats = [seat for seat in status.asked if seat in needs and needs[seat].sounds]
        if seats and turn != self._turn and not status.in_lobby:
            words = f"Two rising notes, for {listed(map(status.called, seats))}."
            number = [place.seat for place in status.places].index(seats[0])
            self._narration.add([Caption(Line(words, manner=Manner.SILENT)), Fanfare(number)])

    def _offer_choices(self, scene: Scene) -> None:
        offer, self._offer = self._offer, (scene.status.prompt, scene.choices)
        wanted = any(needs.numbers for needs in self._presenter.needs().values())
        choices = [choice for choice in scene.choices if choice.number]
        if wanted and offer != self._offer and choices:
            more = " Zero for the rest." * (len(choices) > MOST_READ_UNASKED)
            first = choices[: MOST_READ_UNASKED - bool(more)]
            self._presenter.murmur(Line(" ".join(stopped(x.named) for x in first) + more))


def _parts(choice: Choice) -> list[str]:
    return [choice.named] if choice.label in ("", choice.brief) else [choice.named, choice.label]
