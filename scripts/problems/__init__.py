"""Oracles, generators, checkers and interactors: one file a problem, and what they share."""
