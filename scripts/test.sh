#!/bin/sh
# The one test command. It needs only Rust and Python 3.9 or later.
exec python3 "$(dirname "$0")/test.py"
