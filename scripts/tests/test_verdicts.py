"""A faulty program for every verdict, and what the judge leaves behind."""

import os
import pty
import re
import shutil
import signal
import subprocess
import time

from support import HANG_GUARD, JUDGE, InFolder, python

# Writes the IDs of itself and of a child; both ignore SIGTERM and never end.
STUBBORN = "trap '' TERM INT; sleep 500 & echo $$ $! > pids.new; mv pids.new pids; wait"


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


class Verdicts(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/a.in", "1 2\n")
        self.write("data/a.out", "3\n")

    def verdict(self, wanted, command, *flags, env=None):
        flags = flags or ("--time-limit", "60")
        code = int(wanted != "AC")
        out = self.judge("test", "--data", "data", "--command", command, *flags, code=code, env=env)
        self.assertRegex(out, rf"\Aa  {wanted} +\d+\.\d+ s ")
        self.assertTrue(out.endswith(f"{1 - code} passed, {code} failed\n"))
        return out

    def assert_all_gone(self):
        pids = (self.folder / "pids").read_text().split()
        self.assertTrue(soon(lambda: not any(map(alive, pids))))

    def test_accepted_even_with_text_on_stderr(self):
        self.verdict("AC", "echo debug >&2; echo 3")

    def test_wrong_answer(self):
        self.assertIn('expected "3\\n"\n    found    "4\\n"', self.verdict("WA", "echo 4"))

    def test_presentation_error(self):
        self.assertIn("line 1, column 2", self.verdict("PE", "echo '3 '"))

    def test_runtime_error_outranks_a_right_or_wrong_answer(self):
        for answer in (3, 4):
            out = self.verdict("RE", f"echo {answer}; seq 1000 >&2; exit 7")
            self.assertRegex(out, r"exit code 7\n(    stderr: \d+\n){4}    stderr: 1000\n")

    def test_a_signal_is_named(self):
        self.assertIn("SIGSEGV", self.verdict("RE", python("import os; os.kill(os.getpid(), 11)")))

    def test_time_limit_ends_the_whole_group(self):
        self.verdict("TLE", STUBBORN, "--time-limit", "0.5")
        self.assert_all_gone()

    def test_time_limit_with_closed_pipes(self):
        self.verdict("TLE", "echo 3; exec sleep 500 >&- 2>&-", "--time-limit", "0.1")

    def test_a_child_left_behind_is_ended_and_not_waited_for(self):
        self.verdict("AC", "sleep 500 & echo $! > pids; echo 3")
        self.assert_all_gone()

    def test_ending_the_judge_ends_the_whole_group(self):
        for ending in (signal.SIGINT, signal.SIGTERM):
            judge = subprocess.Popen(
                [*JUDGE, "test", "--data", "data", "--command", STUBBORN, "--time-limit", "99"],
                cwd=self.folder,
                stderr=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            self.assertTrue(soon((self.folder / "pids").exists))
            judge.send_signal(ending)
            self.assertEqual(judge.communicate(timeout=HANG_GUARD)[1], b"interrupted\n")
            self.assertEqual(judge.returncode, 130)
            self.assert_all_gone()
            (self.folder / "pids").unlink()

    def test_memory_limit(self):
        hog = "import time; held = b'x' * (80 << 20); print(3); "
        self.verdict("MLE", python(hog), "--memory-limit", "40", "--time-limit", "60")
        if os.path.exists("/proc/self/stat"):
            self.verdict("MLE", python(hog + "time.sleep(500)"), "--memory-limit", "40")

    def test_the_judges_memory_is_not_charged_to_the_solution(self):
        self.verdict("AC", "echo 3", "--memory-limit", "10", "--time-limit", "60")

    def test_without_a_compiler_memory_is_not_guessed(self):
        out = self.verdict("AC", f"{shutil.which('echo')} 3", env={"RUSTC": "no-such-rustc"})
        self.assertIn("memory not measured", out)

    def test_output_limit(self):
        self.assertIn("64 MB", self.verdict("OLE", "yes"))

    def test_a_flood_on_stderr_is_capped(self):
        self.assertLess(len(self.verdict("TLE", "yes >&2", "--time-limit", "0.2")), 2000)
        self.assertLess(len(self.verdict("RE", "head -c 9000000 /dev/zero >&2; exit 1")), 2000)

    def test_limits_come_from_the_ini_unless_a_flag_is_given(self):
        self.write("data/problem.ini", "[problem]\ntime_limit = 0.05\n")
        self.verdict("TLE", "sleep 0.3; echo 3", "--memory-limit", "100")
        self.verdict("AC", "sleep 0.3; echo 3")

    def test_compile_error(self):
        self.write("my.rs", "fn main() { oops }")
        out = self.judge("test", "--data", "data", "--solution", "my.rs", code=1)
        self.assertRegex(out, r"(?s)\ACE\n.*cannot find value `oops`.*0 passed, 1 failed")

    def test_a_file_is_rebuilt_only_when_it_changes(self):
        logger = self.write("rustc", '#!/bin/sh\necho "$@" >> calls\nexec rustc "$@"\n')
        logger.chmod(0o755)
        for answer, code, builds in ((3, 0, 1), (3, 0, 1), (4, 1, 2)):
            self.write("my file.rs", f'fn main() {{ println!("{answer}") }} // {self.folder}')
            flags = ("--data", "data", "--solution", "my file.rs", "--time-limit", "60")
            self.judge("test", *flags, code=code, env={"RUSTC": str(logger)})
            self.assertEqual((self.folder / "calls").read_text().count("my_file.rs"), builds)

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.assertNotIn("\x1b", self.verdict("WA", r"printf '\033[31m'"))
        for no_colour, coloured in (("", True), ("1", False)):
            ours, theirs = pty.openpty()
            env = {**os.environ, "NO_COLOR": no_colour, "TERM": "xterm"}
            command = [*JUDGE, "test", "--data", "data", "--command", "echo 3"]
            subprocess.run(command, cwd=self.folder, stdout=theirs, env=env)
            self.assertEqual(b"\x1b[" in os.read(ours, 999), coloured)
            os.close(ours)
            os.close(theirs)

    def test_help_has_examples(self):
        for command in ("", "test", "stress", "check", "bench", "new"):
            out = self.judge(*command.split(), "--help", code=0)
            self.assertTrue(re.search(rf"examples:\n  judge.py {command}", out))
