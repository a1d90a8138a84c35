"""Something that the microphone heard, with all that is known of how it was said."""

from dataclasses import dataclass

from gm.core.command import Command


@dataclass(frozen=True)
class Speech:
    heard: str
    words: str
    """The part that may be a command, without the host's name."""
    stamp: int
    addressed: bool = False
    """It came with the host's name, or after a call for the host's attention."""
    sure: bool = True
    """False if the sound fits other words about as well."""
    rival: Command | None = None
    """Another legal move that the sound fits about as well."""
    apart: bool = True
    """False if it came on the heels of other talk, and may be the end of that sentence."""
    over_host: bool = False
    """It was said before the host had come to its last words."""
    verbatim: str = ""
    """The words as they sounded, with no leaning towards the game's."""
