"""The one test command, on any system. It needs only Rust and Python 3.9 or later."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python_passes(title: str, *arguments: str) -> bool:
    print(f"== {title}", flush=True)
    return subprocess.run([sys.executable, *arguments], cwd=ROOT).returncode == 0


def main() -> int:
    if not shutil.which("cargo"):
        print("error: cannot run cargo; install Rust, from rustup.rs", file=sys.stderr)
        return 2
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the judge starts many times
    # Side by side, since neither keeps every core busy by itself.
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(["cargo", "test", "-q"], cwd=ROOT, stdout=log, stderr=log) as cargo:
            cases_pass = python_passes("Every case", "scripts/judge.py", "test")
        print("== Unit tests of the programs", flush=True)
        log.seek(0)
        report = log.read().decode(errors="replace")
    print(report if cargo.returncode else f"{report.count('test result: ok')} programs passed")
    if cargo.returncode or not cases_pass:
        return 1
    title = "Tests of the judge, the oracles and the pages"
    return 0 if python_passes(title, "scripts/tests/run.py") else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
