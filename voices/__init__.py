"""Speaking and listening, offline: engines, devices and models. It knows no game."""
