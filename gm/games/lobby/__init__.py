"""The lobby, written as a small game so that it works in every interface."""
