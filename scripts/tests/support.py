"""What the test files share."""

import os
import shlex
import shutil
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


def python(code):
    return shlex.join([sys.executable, "-S", "-c", code])


def with_mistake(name, right, wrong):
    """The real program with one mistake put in."""
    source = source_of(name).read_text("utf-8")
    assert source.count(right) == 1, f"{name} no longer holds {right!r} exactly once"
    return source.replace(right, wrong)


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

    def private_checkout(self):
        """A judge of this test's own, with no problems yet."""
        shutil.copytree(SCRIPTS, self.folder / "scripts")
        return [sys.executable, "scripts/judge.py"]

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
