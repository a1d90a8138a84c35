"""Clue's commands, as offers and bots make them."""

from gm.core.command import Command
from gm.games.clue.evidence import Card, Trio

SLOTS = ("suspect", "weapon", "room")
ROLL = Command("roll")


def go_to(room: Card) -> Command:
    return Command("move", {"room": room})


def step_to(square: str) -> Command:
    return Command("move", {"square": square})


def suggest(cards: Trio) -> Command:
    return Command("suggest", dict(zip(SLOTS, cards, strict=True)))


def accuse(cards: Trio) -> Command:
    return Command("accuse", dict(zip(SLOTS, cards, strict=True)))


def show(card: Card) -> Command:
    return Command("show", {"card": card})
