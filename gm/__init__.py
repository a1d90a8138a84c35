"""Whodunit, an offline game master. Every module in this package is internal."""
