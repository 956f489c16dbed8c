#!/bin/bash
# Kattis's own verifyproblem, given as $1, must find no error in our ICPC packages.
set -euo pipefail
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT

for name in lights_out sign_triangle hero_guess xor_system bad_juice; do
    package=$unpacked/${name//_/} # the format allows only letters and digits
    scripts/judge.py export "$name" --format icpc --output "$package.zip"
    python3 -m zipfile -e "$package.zip" "$package"
    "$1" "$package" -p config data validators submissions
done
