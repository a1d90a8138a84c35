"""A scenario as a page to print, for a table that wants paper."""
