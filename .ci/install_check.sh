#!/bin/bash
# Installs the programs both ways, and solves every sample with them outside the checkout.
set -euo pipefail
checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

cargo package --quiet --no-verify --allow-dirty --target-dir "$outside/package"
cd "$outside"
tar -xzf package/package/*.crate
cargo install --quiet --root from-package --path judge-ladders-*/
cargo install --quiet --root from-git --git "file://$checkout"

passed=0
for installed in from-package from-git; do
    for source in "$checkout"/src/bin/*.rs; do
        name=$(basename "$source" .rs)
        sample=$checkout/testdata/$name/sample
        # An interactive problem may keep its replies apart from its hidden numbers.
        [ -f "$sample.out" ] || sample=$checkout/testdata/$name/edge/dialogue
        args=()
        if [ -f "$sample.args" ]; then read -ra args < "$sample.args"; fi
        "$installed/bin/$name" "${args[@]}" < "$sample.in" | cmp - "$sample.out"
        passed=$((passed + 1))
    done
done
echo "$passed samples solved by installed programs"
