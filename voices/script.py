"""Makes text safe for a speech engine, in passages short enough to be rendered at once."""

import re

# Windows reads <tags> and macOS [[commands]]; eSpeak's are control characters.
_MARKUP = frozenset("<>[]")

# As much as fits: up to the end of a sentence, or failing that of a word, or failing that anywhere.
_PASSAGE = re.compile(r".{1,240}$|.{1,240}[.!?] |.{1,240} |.{1,240}")


def passages(text: str) -> list[str]:
    """The pieces in which to speak `text`; none if it has nothing to pronounce."""
    plain = "".join(c if c.isprintable() and c not in _MARKUP else " " for c in text)
    pieces = _PASSAGE.findall(" ".join(plain.split()))
    return [piece.strip() for piece in pieces if any(c.isalnum() for c in piece)]
