"""A mystery from the table's own box: the same rounds and votes, and none of its text."""
