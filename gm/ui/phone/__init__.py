"""Each player's phone as their private hand, beside a shared screen or a program."""
