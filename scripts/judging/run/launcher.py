"""The small program that stands between the judge and whatever it runs."""

from __future__ import annotations

import atexit
import hashlib
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from judging.paths import cache_folder, scratch_folder
from judging.run.sandbox import Sandbox
from judging.run.tree import Sample, descendants

HERE = Path(__file__).parent
KEPT = 2  # a solution's, and its checker's or interactor's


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
                # It starts and forks sooner where it can be linked statically.
                for flags in (["-Ctarget-feature=+crt-static", "-Crelocation-model=static"], []):
                    if subprocess.run(command + flags, capture_output=True).returncode == 0:
                        (scratch / "launcher").replace(built)
                        break
        if built.exists():
            return (str(built),), (built,)
    python = Path(sys.executable).resolve()
    command = [str(python), "-BES", str(HERE / "slow_launcher.py")]
    return tuple(command), (HERE, python, python.parent.parent / "lib")


class Launcher:
    """A running one. It starts its program again for each set of files that it is sent."""

    def __init__(
        self,
        args: tuple[str, ...],
        folder: Path,
        env: Mapping[str, str] | None,
        sandbox: Sandbox | None,
    ) -> None:
        command, files = launcher()
        prefix = sandbox.showing(*files).command(folder) if sandbox else []
        self.sandboxed = bool(sandbox)
        self.line, theirs = socket.socketpair()
        with theirs:
            self.child = subprocess.Popen(
                [*prefix, *command, str(theirs.fileno()), *args],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                start_new_session=True,
                pass_fds=[theirs.fileno()],
                cwd=folder,
                env=env,
            )

    def start(self, files: list[int]) -> None:
        with suppress(ConnectionError):  # its end shows on the leash too
            socket.send_fds(self.line, [b"."], files)

    def family(self) -> list[Sample]:
        """The program's processes. In a sandbox, the first descendant is the launcher itself."""
        return descendants(self.child.pid)[self.sandboxed :]

    def close(self) -> tuple[int, str]:
        """Returns its exit code and its complaint."""
        self.line.close()
        complaint = self.child.communicate()[1] if self.child.returncode is None else b""
        return self.child.returncode, complaint.decode(errors="replace")


RUNNING: dict[object, Launcher] = {}  # the least recently used comes first


def launcher_for(
    args: tuple[str, ...], folder: Path, env: Mapping[str, str] | None, sandbox: Sandbox | None
) -> Launcher:
    """Reuses one where it can: a sandbox takes far longer to set up than a small case to run."""
    key = args, folder, folder.stat().st_ino, env and tuple(env.items()), sandbox
    found = RUNNING.pop(key, None)
    if found is None or found.child.poll() is not None:
        found = Launcher(args, folder, env, sandbox)
    RUNNING[key] = found
    if len(RUNNING) > KEPT:
        RUNNING.pop(next(iter(RUNNING))).close()
    return found


def close_all(wait: bool = True) -> None:
    while RUNNING:
        idle = RUNNING.popitem()[1]
        idle.close() if wait else idle.line.close()


atexit.register(close_all)
os.register_at_fork(after_in_child=lambda: close_all(wait=False))  # they stay the parent's
