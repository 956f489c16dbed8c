#!/bin/bash
# The judge on Windows builds of Python and of a g++ as old as Dev-C++'s, and our programs built
# for Windows. $1 is a rustc that has the standard library for that target.
set -euo pipefail
home=$PWD/target/wine
[ -d "$home/py" ] || micromamba create -q -y -p "$home/py" --platform win-64 -c conda-forge python=3.11
[ -d "$home/m2" ] || micromamba create -q -y -p "$home/m2" --platform win-64 -c conda-forge m2w64-gcc
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' LC_ALL=C.UTF-8
export WINEPATH="Z:$home/m2/Library/mingw-w64/bin;Z:$home/py;Z:$home/py/Library/bin"
export PYTHONPATH=Z:$PWD/scripts
trap 'wineserver -k || true' EXIT
wine wineboot -i < /dev/null > /dev/null 2>&1
wineserver -w

# Python under Wine needs pipes for its streams.
windows_python_once() {
    : | timeout 900 wine "$home/py/python.exe" "$@" 2>&1 | tee "$home/last.log"
}
# Once in some thousands of times, Wine itself fails to start a process, with "Internal error".
windows_python() {
    windows_python_once "$@" || { grep -q 'WinError 1359' "$home/last.log" && windows_python_once "$@"; }
}
windows_python scripts/tests/run.py

# As a student would: the handout alone, with no Rust and no repository, in a folder whose name
# the code page cannot spell.
handout="$home/第一周 作业"
rm -rf "$handout"
scripts/course.py handout fliptile xor_system bad_juice --output "$home/handout.zip"
python3 -m zipfile --extract "$home/handout.zip" "$handout"
for solution in fliptile/bitmasks.cpp xor_system/bitset.cpp bad_juice/binary.py; do
    problem=${solution%/*} file=${solution#*/}
    cp "testdata/$problem/solutions/accepted/$file" "$handout/$problem"
    (cd "$handout" && PYTHONPATH='' windows_python judge.py test "$problem" --solution "$problem\\$file")
done

mkdir -p "$home/programs"
for source in src/bin/*.rs; do
    "$1" -O --edition 2021 --target x86_64-pc-windows-gnu "$source" --out-dir "$home/programs"
done
windows_python .ci/windows_programs.py "$home/programs"
