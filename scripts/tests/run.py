"""Runs the test classes of this folder side by side: most of their time is spent in programs."""

import io
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parent
sys.path.insert(0, str(TESTS.parent))


def suites():
    modules = unittest.defaultTestLoader.discover(str(TESTS))
    found = [suite for module in modules for suite in module if suite.countTestCases()]
    # The slowest classes, which compile the most, go first.
    return sorted(found, key=lambda suite: not any(n in str(suite) for n in ("Pages", "Pitfalls")))


def run(index):
    report = io.StringIO()
    result = unittest.TextTestRunner(report).run(suites()[index])
    failed = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
    skipped = len(result.skipped)
    return result.testsRun - len(failed) - skipped, len(failed), skipped, report.getvalue()


def main():
    with ProcessPoolExecutor(4) as pool:
        passed, failed, skipped, reports = zip(*pool.map(run, range(len(suites()))))
    print(*(report for count, report in zip(failed, reports) if count), sep="", end="")
    print(f"{sum(passed)} passed, {sum(failed)} failed, {sum(skipped)} skipped")
    return 1 if any(failed) else 0


if __name__ == "__main__":
    sys.exit(main())
