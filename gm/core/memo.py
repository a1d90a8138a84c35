"""A cache of one answer, for the questions that every viewer asks in turn."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")


def remembers_last(function: Callable[[Question], Answer]) -> Callable[[Question], Answer]:
    """It goes by equality, so unlike lru_cache it needs no hash."""
    last: tuple[Question, Answer] | None = None

    @wraps(function)
    def remembering(question: Question) -> Answer:
        nonlocal last
        if (known := last) is None or known[0] != question:
            known = last = question, function(question)
        return known[1]

    return remembering
