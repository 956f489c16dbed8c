"""Finds the small program that stands between the judge and whatever it runs."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from judging.paths import cache_folder, scratch_folder

HERE = Path(__file__).parent


@cache
def launcher() -> tuple[tuple[str, ...], tuple[Path, ...]]:
    """Its command, and the files that a sandbox must show for it to run."""
    source = HERE / "launcher.rs"
    if rustc := shutil.which(os.environ.get("RUSTC", "rustc")):
        key = hashlib.sha256(source.read_bytes() + os.uname().machine.encode()).hexdigest()
        built = cache_folder("launcher") / key[:16]
        if not built.exists():
            with scratch_folder(built.parent) as scratch:
                command = [rustc, "-O", "--edition=2021", str(source), "-o", f"{scratch}/launcher"]
                # It starts once for each case, and starts sooner where it can be linked statically.
                for flags in (["-Ctarget-feature=+crt-static", "-Crelocation-model=static"], []):
                    if subprocess.run(command + flags, capture_output=True).returncode == 0:
                        (scratch / "launcher").replace(built)
                        break
        if built.exists():
            return (str(built),), (built,)
    python = Path(sys.executable).resolve()
    command = [str(python), "-BES", str(HERE / "slow_launcher.py")]
    return tuple(command), (HERE, python, python.parent.parent / "lib")
