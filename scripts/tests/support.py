"""What the test files share."""

import io
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

import course
import judge
from judging.build.programs import build
from judging.commands.cli import exit_code_of
from judging.judge import answers, checkers, generated, helpers
from judging.judge.suites import make_suite
from judging.load.problems import Request, load, our_problem
from judging.paths import SCRIPTS, cache_folder, program_names, source_of
from judging.run import system
from judging.run.sandbox import open_sandbox
from judging.verdicts import JudgeError

JUDGE = [sys.executable, str(SCRIPTS / "judge.py")]
COURSE = [sys.executable, str(SCRIPTS / "course.py")]
IN_PROCESS = {tuple(JUDGE): judge, tuple(COURSE): course}
HANG_GUARD = 600
# Set by CI, which installs every tool and has time for the slow tests.
EVERYTHING = bool(os.environ.get("JUDGE_TEST_EVERYTHING"))


@cache
def program(name):
    return build(source_of(name)).argv[0]


def shipped_problems():
    """Without those that a user has added."""
    return [name for name in program_names() if rules_of(name).exact_output]


def execute(name, given, *args, env=None):
    data = given if isinstance(given, bytes) else given.encode()
    return subprocess.run(
        [program(name), *args], input=data, capture_output=True, timeout=HANG_GUARD, env=env
    )


def within(megabytes, executable, data):
    """Runs a program as a judge does that limits the address space."""
    script = f'ulimit -v {int(megabytes * 1024)} && exec "$0"'
    argv = ["sh", "-c", script, executable]
    return subprocess.run(argv, input=data, capture_output=True, timeout=HANG_GUARD)


def output_of(name, given, *args):
    finished = execute(name, given, *args)
    finished.check_returncode()
    return finished.stdout.decode()


def rules_of(name):
    return our_problem(name).rules


def python(code):
    return shlex.join([sys.executable, "-S", "-c", code])


slow = unittest.skipUnless(EVERYTHING, "slow, or timed by a real clock, so left to .ci/run")


def needs(language):
    """Leaves a test of another language than Rust or Python to CI, which has them all."""
    return unittest.skipUnless(EVERYTHING, f"in {language}, so left to .ci/run")


def needs_program(name):
    return unittest.skipUnless(EVERYTHING or shutil.which(name), f"{name} is absent")


@cache
def sandbox_works():
    try:
        open_sandbox([], "")
    except JudgeError:
        return False
    return True


needs_sandbox = unittest.skipUnless(
    EVERYTHING or sandbox_works(), "no working sandbox (bubblewrap)"
)


def run_in_process(script, args, folder):
    """Runs judge.py or course.py, and gives its exit code and all that it printed."""
    # A real run reads each of the user's files once.
    for cached in (
        helpers.load_module,
        checkers.referee_program,
        generated.oracle_digest,
        answers.model_program,
    ):
        cached.cache_clear()
    helpers.NEIGHBOURS.clear()
    printed, before = io.StringIO(), os.getcwd()
    os.chdir(folder)
    try:
        with (
            redirect_stdout(printed),
            redirect_stderr(printed),
            patch.object(sys, "argv", [script.__file__, *args]),
            patch.object(judge, "cores", lambda: 1),  # the tests themselves fill the cores
        ):
            return exit_code_of(script.perform), printed.getvalue()
    finally:
        os.chdir(before)


def run_as_process(command, folder, env):
    finished = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=HANG_GUARD,
    )
    return finished.returncode, finished.stdout


class RawName(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode("cp437"), self.flag_bits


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

    def package(self, files):
        """A new folder with these files."""
        folder = f"package{len(list(self.folder.iterdir()))}"
        for name, text in files.items():
            self.write(f"{folder}/{name}", text)
        return self.folder / folder

    def suite(self, files, **flags):
        (problem,) = load(Request(data=self.package(files), flags=flags), self.folder)
        return make_suite(problem, self.folder)

    def write_zip(self, name, files):
        """A name given as bytes is stored as it is, without the mark of UTF-8."""
        with zipfile.ZipFile(self.folder / name, "w") as packed:
            for inner, content in files.items():
                entry = RawName(inner.decode("cp437")) if isinstance(inner, bytes) else inner
                packed.writestr(entry, content)

    def private_checkout(self):
        """A judge of this test's own, with no problems yet. It shares our builds."""
        shutil.copytree(SCRIPTS, self.folder / "scripts", ignore=shutil.ignore_patterns("tests"))
        if sys.platform != "win32":
            system.warm_up()
            (self.folder / "target/judge").mkdir(parents=True)
            for name in ("launcher", "programs"):
                (self.folder / "target/judge" / name).symlink_to(cache_folder(name))
        return [sys.executable, "scripts/judge.py"]

    def judge(self, *args, code, env=None, judge=JUDGE):
        """Runs a command. It gets a process only for another environment or another checkout."""
        args = list(map(str, args))
        if env is None and tuple(judge) in IN_PROCESS:
            found, printed = run_in_process(IN_PROCESS[tuple(judge)], args, self.folder)
        else:
            found, printed = run_as_process([*judge, *args], self.folder, env or {})
        self.assertEqual(found, code, printed)
        self.assertNotRegex(printed, "(?<!crashed:\n)(?<!stderr: )Traceback")
        return printed
