"""The referee: the only code that may read the scenario. One file for each phase."""
