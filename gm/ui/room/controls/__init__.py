"""What the players can ask of the room itself: its settings, and help in following the game."""
