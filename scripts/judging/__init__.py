"""The parts of judge.py, one job a file."""
