"""From words to commands and back, by a table of phrases. Knows no game."""
