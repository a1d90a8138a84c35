"""Exact deduction: counts the deals that agree with all that one viewer has seen."""

from gm.games.clue.deduction.odds import Deduction, deduce
from gm.games.clue.deduction.reasons import first_contradiction, why

__all__ = ["Deduction", "deduce", "first_contradiction", "why"]
