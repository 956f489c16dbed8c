"""The bubblewrap command that shows a program the system, its toolchain and nothing else."""

from __future__ import annotations

import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from judging.verdicts import JudgeError

SYSTEM = ("usr", "bin", "sbin", "lib*", "etc/alternatives", "etc/ld.so.*", "etc/java*")
ISOLATION = "--unshare-all --as-pid-1 --die-with-parent --cap-drop ALL --proc /proc --dev /dev"
WORK = "/tmp/work"
TEMPORARY = ("/tmp", "/dev/shm")  # for tmpfile() and Python's multiprocessing
TEMPORARY_BYTES = 64 << 20
UNBLOCKING = """\
on Ubuntu 24.04 and later, let it make namespaces with
  echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' |
    sudo tee /etc/apparmor.d/bwrap
  sudo apparmor_parser -r /etc/apparmor.d/bwrap
in a container, have it started with user namespaces allowed"""


@cache
def system_folders() -> tuple[Path, ...]:
    return tuple(path for name in SYSTEM for path in Path("/").glob(name) if path.exists())


@dataclass(frozen=True)
class Sandbox:
    bwrap: str
    secrets: tuple[Path, ...]  # hidden even if they lie inside what is shown
    sizes_known: bool  # whether this bubblewrap can cap a folder that lies in memory
    shown: tuple[Path, ...] = ()

    def showing(self, *paths: Path) -> Sandbox:
        return replace(self, shown=(*self.shown, *paths))

    def command(self, folder: Path) -> list[str]:
        """What goes before a program's argv. `folder` is the only real one that it can write to."""
        words = [self.bwrap, *ISOLATION.split()]
        for mount in TEMPORARY:
            if self.sizes_known:
                words += ["--size", str(TEMPORARY_BYTES)]
            words += ["--tmpfs", mount]
        words += ["--bind", str(folder), WORK, "--chdir", WORK]
        system = system_folders()
        hidden = [path for path in self.secrets if inside(path, (*system, *self.shown))]
        shown = [path for path in self.shown if not inside(path, system) or inside(path, hidden)]
        # Outer folders first, so that the innermost rule wins.
        for path in sorted({*system, *shown, *hidden}, key=lambda path: len(path.parts)):
            if path.parent == Path("/") and path.is_symlink():  # or /lib would show all of /usr/lib
                words += ["--symlink", str(path.readlink()), str(path)]
            elif path not in hidden:
                words += ["--ro-bind", str(path), str(path)]
            elif path.is_dir():
                words += ["--tmpfs", str(path)]
            else:
                words += ["--ro-bind", "/dev/null", str(path)]
        for mount in (*map(str, filter(Path.is_dir, hidden)), "/dev", "/proc", "/"):
            words += ["--remount-ro", mount]
        return [*words, "--"]


def inside(path: Path, folders: tuple[Path, ...] | list[Path]) -> bool:
    return str(path).startswith(tuple(f"{folder}/" for folder in folders))


def open_sandbox(secrets: list[Path], remedy: str) -> Sandbox:
    if sys.platform != "linux":
        raise JudgeError(f"the sandbox needs Linux or WSL: use one of them, or {remedy}")
    bwrap = shutil.which("bwrap")
    if bwrap is None:
        raise JudgeError(f"the sandbox needs bubblewrap (apt install bubblewrap), or {remedy}")
    sizes_known = b"--size" in subprocess.run([bwrap, "--help"], capture_output=True).stdout
    hidden = tuple({path.resolve() for path in secrets if path.exists()})
    sandbox = Sandbox(bwrap, hidden, sizes_known)
    probe = subprocess.run([*sandbox.command(Path("/usr")), "/bin/true"], capture_output=True)
    if probe.returncode != 0:
        reason = probe.stderr.decode(errors="replace").strip()
        raise JudgeError(f"bubblewrap does not work here ({reason}); {remedy}, or:\n{UNBLOCKING}")
    return sandbox
