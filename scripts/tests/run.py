"""Runs the tests of this folder on all cores. `run.py folders` runs only test_folders.py."""

import faulthandler
import io
import os
import sys
import time
import unittest
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

TESTS = Path(__file__).resolve().parent
sys.path.insert(0, str(TESTS.parent))
# Neither may reach the programs under test: one slows the judge, and one hides a missing flush.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.pop("PYTHONUNBUFFERED", None)

HANG_GUARD = 1200
# The others use a Unix shell and its commands.
ON_WINDOWS = ("any_system", "checkers", "clock", "compare", "layers", "limits", "workers")


class Outcome(NamedTuple):
    status: str
    text: str  # why it failed, or was skipped
    seconds: float


def flattened(suite):
    for test in suite:
        yield from flattened(test) if isinstance(test, unittest.TestSuite) else [test]


def run(name):
    faulthandler.dump_traceback_later(HANG_GUARD, exit=True, file=sys.__stderr__)
    report, start = io.StringIO(), time.monotonic()
    result = unittest.TextTestRunner(report).run(unittest.defaultTestLoader.loadTestsFromName(name))
    faulthandler.cancel_dump_traceback_later()
    seconds = time.monotonic() - start
    if not result.wasSuccessful():
        return Outcome("failed", report.getvalue(), seconds)
    if result.skipped:
        return Outcome("skipped", result.skipped[0][1], seconds)
    return Outcome("passed", "", seconds)


def run_all(names):
    # The pool wakes itself with an empty message, which Wine can lose. It then waits for ever.
    if sys.platform == "win32":
        return list(map(run, names))
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8) + 1) as pool:
        return list(pool.map(run, names))


def chosen_modules():
    names = [path.stem.removeprefix("test_") for path in sorted(TESTS.glob("test_*.py"))]
    if sys.argv[1:]:
        names = [name for name in names if name.startswith(tuple(sys.argv[1:]))]
    if sys.platform == "win32":
        print("skipped, since they need Unix:", *(name for name in names if name not in ON_WINDOWS))
        names = [name for name in names if name in ON_WINDOWS]
    if not names:
        sys.exit("no test file has that name; `run.py folders` runs test_folders.py")
    return [__import__(f"test_{name}") for name in names]


def main():
    suites = map(unittest.defaultTestLoader.loadTestsFromModule, chosen_modules())
    names = [test.id() for test in flattened(suites)]
    names.sort(key=lambda name: not name.startswith("test_pages."))  # the longest go first
    outcomes = run_all(names)
    print(*(each.text for each in outcomes if each.status == "failed"), sep="", end="")
    skips = Counter(each.text for each in outcomes if each.status == "skipped")
    for reason, count in sorted(skips.items()):
        print(f"skipped {count}: {reason}")
    if os.environ.get("JUDGE_TEST_TIMES"):
        for seconds, name in sorted(zip((each.seconds for each in outcomes), names))[-60:]:
            print(f"{seconds:6.1f} s  {name}")
    counts = Counter(each.status for each in outcomes)
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
