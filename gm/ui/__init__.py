"""The interfaces. Each is a complete way to play."""
