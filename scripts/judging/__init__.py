"""The parts of judge.py. Each folder is a stage; the modules here serve all of them."""
