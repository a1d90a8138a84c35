"""The four-player role-played mystery."""
