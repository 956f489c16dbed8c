#!/bin/bash
# testlib's own interactor and checker, from the folder $1, must pass a sum and fail a product.
set -euo pipefail
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
printf '2\n1 2\n3 4\n' > "$data/1.in"
printf '3\n7\n' > "$data/1.ans"

judge() {
    scripts/judge.py test --data "$data" --command "while read a b; do echo \$((a $2 b)); done" \
        --interactor "$1/interactor-a-plus-b.cpp" --checker "$1/ncmp.cpp"
}
judge "$1" +
(judge "$1" '*' || true) | grep 'wrong answer'
