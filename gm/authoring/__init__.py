"""Finds scenario folders, reads them, and reports each fault with its file, line and fix."""
