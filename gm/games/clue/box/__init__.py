"""Clue with a real board and cards: the same rules, with the players in the dealer's place."""
