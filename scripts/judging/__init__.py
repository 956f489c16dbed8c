"""The parts of judge.py. Each folder is a stage; the modules here serve all of them."""

import sys

OLDEST_PYTHON = (3, 9)

if sys.version_info < OLDEST_PYTHON:
    release = sys.version.split()[0]
    sys.stderr.write("error: this is Python " + release + "; install 3.9 or later\n")
    sys.exit(2)
