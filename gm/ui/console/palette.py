"""The console's colours."""

from textual.theme import Theme

INK = "#e8e2d5"
FADED = "#a09a90"
SPENT = "#8c8790"
RULE = "#55515c"
GOLD = "#e3b95f"
ALARM = "#ff8a7a"
LIVE = "#8fd694"
_TONES = ("#6fd0c8", "#f2a074", "#b9a5f5", "#f294b8", "#a5d66f", "#7fb8f5")
_HUES = ("#ff7b72", "#ecc94b", "#f5f5f5", "#6fd37f", "#6cb6ff", "#c79bf7")
BLACK = "#15141a"

THEME = Theme(
    name="whodunit",
    primary=GOLD,
    secondary=RULE,
    accent=GOLD,
    error=ALARM,
    foreground=INK,
    background=BLACK,
    surface="#1d1c24",
    panel="#292733",
    variables={"faded": FADED},
)


def colour(tone: int | None, otherwise: str = GOLD) -> str:
    return otherwise if tone is None else (*_TONES, *_HUES)[tone]
