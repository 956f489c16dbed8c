"""What both launchers promise, and how the judge measures through them."""

import os
import re
import shutil
import sys
import unittest
from unittest.mock import Mock, patch

from judging.build.programs import command_program
from judging.limits import Limits
from judging.paths import SCRIPTS
from judging.run import launcher, process, unix
from judging.run.procfs import Sample
from support import JUDGE, InFolder, needs_program, python, slow

NO_RUST = {"RUSTC": "no-such-rustc"}


class Measuring(InFolder):
    def test_memory_before_the_exec_is_not_the_programs(self):
        for samples, megabytes in [
            ([Sample(os.getpid(), 0, 12)], 0),
            ([Sample(os.getpid(), 0.01, 2), Sample(os.getpid(), 0, 12)], 2),
        ]:
            child = unix.Child(Mock(program_processes=lambda s=samples: s), None, {})
            self.assertEqual(child.usage().megabytes, megabytes)

    def test_a_brief_peak_of_memory_counts(self):
        """Only the launcher can see it: the program ends before the first poll."""
        with patch.object(launcher.Launcher, "program_processes", return_value=[]):
            hog = command_program(python("b'x' * (80 << 20)"))
            finished = process.run(hog, Limits(60, 40), None, self.folder / "output")
        self.assertEqual(finished.exceeded, "memory")

    def test_a_killed_launcher_stops_no_other_case(self):
        program, heard = command_program("sh -c 'echo ready; read line'"), bytearray()
        with process.started(program, Limits(60), self.folder, None, heard.extend) as running:
            while not heard:
                process.step(running)
            running.child.launcher.process.kill()
            self.assertEqual(running.finish().crash, "killed by SIGKILL")
        given = self.write("given", "line\n")
        self.assertTrue(process.run(program, Limits(60), given, self.folder / "output").clean)


class PythonLauncher(unittest.TestCase):
    def setUp(self):
        with patch.object(sys, "path", [str(SCRIPTS / "judging" / "run"), *sys.path]):
            self.module = __import__("python_launcher")

    def test_a_stack_that_cannot_be_changed_stops_nothing(self):
        """As on macOS."""
        with patch("resource.setrlimit", side_effect=ValueError) as refused:
            self.module.limit(self.module.resource.RLIMIT_STACK, 1 << 28)
        refused.assert_called_once()

    def test_it_waits_without_reaping_where_python_has_no_waitid(self):
        child = os.posix_spawnp("sh", ["sh", "-c", "exit 7"], os.environ)
        with patch.dict(os.__dict__):
            os.__dict__.pop("waitid", None)
            self.module.wait_without_reaping(child)
        self.assertEqual(os.waitpid(child, os.WNOHANG), (child, 7 << 8))


@slow
@needs_program("strace")
class Signals(InFolder):
    def test_no_process_is_signalled_after_it_is_reaped(self):
        for name, command in {
            "plain": "true",
            "orphans": "sleep 500 & setsid sleep 500 & sleep 0.2",
            "stopped": "sleep 500",
        }.items():
            self.write(f"data/{name}.in", command)
            self.write(f"data/{name}.out", "")
        strace = [shutil.which("strace"), "-f", "-qq", "-e", "trace=kill,wait4", "-o", "calls"]
        flags = "--data", "data", "--command", "sh", "--time-limit", "0.5", "--jobs", "1"
        for env in ({}, NO_RUST):
            self.judge("test", *flags, code=1, env=env, judge=[*strace, *JUDGE])
            reaped, signalled = set(), set()
            for call in (self.folder / "calls").read_text().splitlines():
                if found := re.search(r"wait4.* = (\d+)$", call):
                    reaped.add(found[1])
                elif found := re.search(r"kill\(-?(\d+), SIGKILL", call):
                    self.assertNotIn(found[1], {*reaped, "1"})
                    signalled.add(found[1])
            self.assertGreaterEqual(len(signalled), 4)
