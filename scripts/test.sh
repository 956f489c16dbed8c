#!/bin/sh
# The one test command. It needs only Rust and Python 3.9 or later.
set -eu
cd "$(dirname "$0")/.."

echo "== Unit tests of the programs"
cargo test --quiet

echo "== Every case"
python3 scripts/judge.py test

echo "== Tests of the judge, the oracles and the pages"
python3 scripts/tests/run.py
