"""Joins the `voices` package to a table."""
