"""What the console's widgets tell the app."""

from dataclasses import dataclass

from textual.message import Message


@dataclass
class Said(Message):
    """Words for the table, whether they were typed, picked from a list or clicked."""

    words: str


class BeganTyping(Message):
    pass
