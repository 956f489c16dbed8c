"""Run: from a program, an input and limits to its output, its cost and how it ended."""
