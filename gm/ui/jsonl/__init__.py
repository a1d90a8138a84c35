"""The JSON protocol, for outside bots, chat bridges and end-to-end tests."""
