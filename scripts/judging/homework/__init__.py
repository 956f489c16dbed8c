"""Homework: from what a platform exports to a table that says whose each file is."""
