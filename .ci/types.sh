#!/bin/bash
# The mypy given as $1, on all source. An oracle is imported as problems.NAME, so it is checked so.
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

cp -r scripts/. .ci/*.py "$tree"
rm -r "$tree/tests"
for oracle in testdata/*/oracle.py; do
    cp "$oracle" "$tree/problems/$(basename "$(dirname "$oracle")").py"
done
cd "$tree"
unset PYTHONPATH
"$1" --strict .
"$1" --strict --platform win32 --exclude 'run/(unix|launcher|python_launcher|procfs)\.py' .
