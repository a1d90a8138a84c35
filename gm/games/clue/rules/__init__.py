"""The referee: the only code that may see the hands and the envelope."""
