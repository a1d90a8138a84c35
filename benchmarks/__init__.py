"""Measurements of speed, memory and hearing. docs/measurements.md has the figures."""
