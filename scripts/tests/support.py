"""What the test files share."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from judging.build import build
from judging.paths import SCRIPTS, source_of

JUDGE = [sys.executable, str(SCRIPTS / "judge.py")]
HANG_GUARD = 120


def program(name):
    return str(build(source_of(name)))


def execute(name, given, *args, env=None):
    data = given if isinstance(given, bytes) else given.encode()
    return subprocess.run(
        [program(name), *args], input=data, capture_output=True, timeout=HANG_GUARD, env=env
    )


def output_of(name, given, *args):
    finished = execute(name, given, *args)
    finished.check_returncode()
    return finished.stdout.decode()


class InFolder(unittest.TestCase):
    """Each test gets an empty folder, with a space in its path, and runs the judge from there."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="judge test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def judge(self, *args, code, env=None, judge=JUDGE):
        finished = subprocess.run(
            [*judge, *map(str, args)],
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=HANG_GUARD,
        )
        self.assertEqual(finished.returncode, code, finished.stdout)
        self.assertNotIn("Traceback", "" if "crashed" in finished.stdout else finished.stdout)
        return finished.stdout
