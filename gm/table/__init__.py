"""A game in progress: its journal, its clock, read-backs, undo and the bots' turns."""
