"""launcher.rs for machines without Rust. It cannot see a peak of memory below its own."""

from __future__ import annotations

import os
import resource
import signal
import sys
import threading
import time
from contextlib import suppress

from tree import descendants  # type: ignore[import-not-found]  # this file runs as a script

PR_SET_CHILD_SUBREAPER = 36


def stop(child: int) -> None:
    for target in (-child, child):
        with suppress(OSError):
            os.kill(target, signal.SIGKILL)


def main() -> None:
    judge, stack, file_size = map(int, sys.argv[1:4])
    os.set_inheritable(judge, False)
    with suppress(ImportError, AttributeError):
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    wishes = {resource.RLIMIT_STACK: stack, resource.RLIMIT_FSIZE: file_size}
    for kind, wanted in {**wishes, resource.RLIMIT_CORE: 0}.items():
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (wanted if hard < 0 else min(wanted, hard),) * 2)

    start, argv = time.monotonic(), sys.argv[4:]
    try:
        ignored_by_python = signal.SIGPIPE, signal.SIGXFSZ
        child = os.posix_spawnp(argv[0], argv, os.environ, setpgroup=0, setsigdef=ignored_by_python)
    except OSError as error:
        os.write(judge, f"error: {error}".encode())
        return
    os.closerange(0, 2)

    def watch() -> None:
        os.read(judge, 1)
        stop(child)

    threading.Thread(target=watch, daemon=True).start()
    while (ended := os.wait())[0] != child:
        pass
    wall = time.monotonic() - start
    stop(child)
    with suppress(ChildProcessError):
        while time.monotonic() < start + wall + 5:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for orphan in descendants(os.getpid()):
                    stop(orphan.pid)

    used, own = map(resource.getrusage, (resource.RUSAGE_CHILDREN, resource.RUSAGE_SELF))
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    figures = wall, used.ru_utime + used.ru_stime, peak * (used.ru_maxrss > own.ru_maxrss)
    os.write(judge, " ".join(map(str, (os.waitstatus_to_exitcode(ended[1]), *figures))).encode())


if __name__ == "__main__":
    main()
