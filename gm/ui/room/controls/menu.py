"""The settings screen. Every choice on it is words that would work without it too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gm.core.command import Command
from gm.core.panel import Item, Panel, Section
from gm.core.text import listed
from gm.ui.room.picking import numbered
from gm.ui.room.scene import Choice, Scene
from gm.ui.settings import Settings
from gm.ui.settings.options import ALOUD, OPTIONS
from gm.ui.settings.presets import PRESETS

MAIN, PRESETS_PAGE, KEYS = "main", "presets", "keys"
TITLE = "Settings"
_SPARE_KEYS = (*(f"f{n}" for n in range(1, 13)), "escape", "insert")


@dataclass(frozen=True)
class Page:
    name: str = MAIN
    """One of the three above, or an option's key."""
    player: str | None = None
    action: str | None = None

    @property
    def parent(self) -> "Page | None":
        if self.name == MAIN:
            return None
        return Page(KEYS) if self.action else Page(MAIN, self.player)

    @property
    def opening(self) -> str:
        """The words that a bare answer on this page completes."""
        if self.name in OPTIONS:
            return f"set {OPTIONS[self.name].name}{self._whose} to"
        if self.name == KEYS:
            return f"set key {self.action} to" if self.action else "set key"
        return "preset" if self.name == PRESETS_PAGE else "set"

    @property
    def _whose(self) -> str:
        return f" for {self.player}" if self.player else ""

    def question(self, settings: Settings) -> str:
        if option := OPTIONS.get(self.name):
            now = option.words_for(getattr(self._own(settings), option.key))
            return f"{option.about}{self._whose}: now {now}. What shall it be?"
        if self.action:
            return f"The {self.action} key is {settings.keymap[self.action]}. What shall it be?"
        return {
            MAIN: f"Settings{self._whose}. Which will you change? Or say “done”.",
            PRESETS_PAGE: "How will you play? Pick a preset, or press Enter for none.",
            KEYS: "Which key will you move?",
        }[self.name]

    def choices(self, settings: Settings, players: Sequence[str]) -> Iterator[Choice]:
        if option := OPTIONS.get(self.name):
            for words in option.choices:
                number = words if words[0].isdigit() else None
                yield Choice(f"{self.opening} {words}", "", number=number, short=words)
        elif self.action:
            yield from (Choice(f"{self.opening} {key}", "", short=key) for key in _SPARE_KEYS)
        elif self.name == KEYS:
            yield from (Choice(f"set key {x}", key, short=x) for x, key in settings.keymap.items())
        elif self.name == PRESETS_PAGE:
            yield from (Choice(f"preset {x.name}", x.about, short=x.name) for x in PRESETS)
        else:
            yield from self._options(settings, players)
        yield Choice("done", "Back to the game")
        if self.parent:
            yield Choice("back", "Back to the settings")

    def over(self, scene: Scene, settings: Settings, players: Sequence[str]) -> Scene:
        choices = tuple(self.choices(settings, players))
        clicks = {Command(choice.words): choice.words for choice in choices}
        items = (Item(c.named, commands=(Command(c.words),)) for c in numbered(choices))
        own = (Section(f"{name}'s own", _summary(settings, name)) for name in settings.players)
        panel = Panel(TITLE, (Section(self.question(settings), items=tuple(items)), *own))
        return replace(
            scene,
            question=self.question(settings),
            choices=choices,
            numbered=True,
            offered=clicks,
            focus=TITLE,
            panels=(*scene.panels, panel),
            invitation=None,
        )

    def _own(self, settings: Settings) -> Settings:
        return settings.of(self.player) if self.player else settings

    def _options(self, settings: Settings, players: Sequence[str]) -> Iterator[Choice]:
        if not self.player:
            yield Choice("presets", "For sight, hearing, speech and hands")
        for option in OPTIONS.values():
            if option.choices and (option.personal if self.player else option.key != ALOUD):
                now = option.words_for(getattr(self._own(settings), option.key))
                words = f"set {option.name}{self._whose}"
                yield Choice(words, option.about, short=f"{option.name}: {now}")
        if not self.player:
            yield Choice("set keys", "The console's keys", short="keys")
            yield from (Choice(f"settings for {name}", "For one player") for name in players)


def _summary(settings: Settings, player: str) -> str:
    own = settings.players[player].items()
    return listed(f"{OPTIONS[key].name}: {OPTIONS[key].words_for(value)}" for key, value in own)
