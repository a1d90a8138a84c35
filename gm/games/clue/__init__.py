"""Classic Clue: a board, dice, suggestions and one envelope."""
