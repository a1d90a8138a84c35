"""The words for settings, for going back over what was said, and for working the screen."""

import re

from gm.core.command import Command
from gm.core.phrase import Phrase, Weight
from gm.core.text import one_line
from gm.language.lexicon import key_of
from gm.ui.settings.options import OPTIONS
from gm.ui.settings.presets import PRESETS


def _phrase(verb: str, cues: str, help: str, template: str = "") -> Phrase:
    return Phrase(verb, template or cues.partition("|")[0], cues, help, Weight.LIGHT)


SETTINGS = _phrase("settings", "settings|open settings|preferences", "Open the settings.")
SCREEN_PHRASES = (
    _phrase("scroll-down", "scroll down|page down", "See more of the tab, or of the curtain."),
    _phrase("scroll-up", "scroll up|page up", "The other way."),
    _phrase("next-tab", "next tab", "Turn to the console's next tab."),
)
GUIDE_PHRASES = (
    _phrase("choices", "choices|list the choices|read the choices", "Read the choices out. Or 0."),
    _phrase("review", "review|previous line", "Go back a line, and hear it again."),
    _phrase("forward", "forward|next line", "Go on a line from there."),
)
CONTROL_PHRASES = (
    SETTINGS,
    _phrase("set", "", "Change one. Add “for” and a name for one player.", "set {name} to {value}"),
    _phrase("key", "", "Move one of the console's keys.", "set key {action} to {key}"),
    _phrase("presets", "presets|accessibility", "List the presets."),
    _phrase("preset", "", "Use one. Add “for” and a name for one player.", "preset {name}"),
    _phrase("faster", "faster|speak faster|talk faster|speed up", "The host speaks faster."),
    _phrase("slower", "slower|speak slower|talk slower|slow down", "And slower."),
    _phrase("louder", "louder|speak up|volume up", "And louder."),
    _phrase("quieter", "quieter|softer|volume down", "And more quietly."),
    *GUIDE_PHRASES,
    *SCREEN_PHRASES,
)

_BY_CUE = {key_of(cue): phrase.verb for phrase in CONTROL_PHRASES for cue in phrase.ways}
_NAMES = {option.name: key for key, option in OPTIONS.items()} | {
    "speed": "rate",
    "timer": "timers",
    "caption": "captions",
}
_PRESETS = {name: preset.name for preset in PRESETS for name in (preset.name, *preset.aliases)}
_FOR = r"(?: for (?P<{}>.+?))?"
_FORMS = {
    "settings": r"settings for (?P<player>.+)",
    "key": r"(?:set|change) keys?(?: (?P<action>\w+)(?: to (?P<key>.+))?)?",
    "set": rf"(?:set|change|turn)(?: the)? (?P<name>{'|'.join(_NAMES)}){_FOR.format('player')}"
    rf"(?: (?:to |(?=on$|off$))(?P<value>.+?){_FOR.format('whose')})?",
    "preset": rf"pre ?set (?P<name>{'|'.join(_PRESETS)}){_FOR.format('player')}",
}
WORDS = frozenset(
    {cue for phrase in CONTROL_PHRASES for cue in phrase.ways}
    | {f"set {option.name} to" for option in OPTIONS.values() if option.choices}
    | {
        f"turn {x.name} {state}"
        for x in OPTIONS.values()
        if "on" in x.choices
        for state in x.choices
    }
    | {f"preset {preset.name}" for preset in PRESETS}
)
"""For a recogniser's vocabulary."""


def control_in(words: str) -> Command | None:
    """They are matched word for word, so that they take nothing that was meant for the game."""
    said = re.sub(r"(?i)^please |,|,? please\W*$|[.!]+$", "", one_line(words[:200]))
    if verb := _BY_CUE.get(key_of(said)):
        return Command(verb)
    for verb, form in _FORMS.items():
        if found := re.fullmatch(form, said, re.IGNORECASE | re.ASCII):
            slots = {slot: text for slot, text in found.groupdict().items() if text}
            if "whose" in slots:
                slots["player"] = slots.pop("whose")
            if "name" in slots:
                slots["name"] = (_NAMES if verb == "set" else _PRESETS)[slots["name"].lower()]
            return Command(verb, slots)
    return None
