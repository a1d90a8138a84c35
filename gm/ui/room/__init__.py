"""One screen, keyboard, loudspeaker and microphone, shared by everyone who is playing."""
