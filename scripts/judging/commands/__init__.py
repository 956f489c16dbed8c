"""The commands of judge.py, each a short use of the stages."""
