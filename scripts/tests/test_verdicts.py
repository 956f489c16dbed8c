"""A faulty program for every verdict, and what the judge leaves behind."""

import os
import pty
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

from judging.run import procfs
from support import HANG_GUARD, JUDGE, InFolder, python, slow

# Writes the IDs of itself and of a child; both ignore SIGTERM and never end.
STUBBORN = "trap '' TERM INT; sleep 500 & echo $$ $! > pids.$$; mv pids.$$ pids; wait"
BURN = "import time\nwhile time.process_time() < 0.4: pass\nprint(3)"
NO_RUST = {"RUSTC": "no-such-rustc"}


def alive(pid):
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return False
    # In a container nobody may reap an orphan, which then stays as a zombie.
    return procfs.stat_of(f"/proc/{pid}")[:1] != [b"Z"]


def soon(condition):
    deadline = time.monotonic() + HANG_GUARD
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
        self.assertRegex(self.verdict("PE", "echo '3 '"), "(?s)line 1, column 2.*--compare")
        self.verdict("AC", "echo '3 '", "--compare", "lines")
        self.verdict("AC", "echo 3.001", "--tolerance", "1e-3")

    def test_runtime_error_outranks_a_right_or_wrong_answer(self):
        for answer in (3, 4):
            out = self.verdict("RE", f"echo {answer}; seq 1000 >&2; exit 7")
            self.assertRegex(out, r"exit code 7\n.*start is cut.\n(.*\d\n){4}    stderr: 1000\n")

    def test_a_signal_is_named(self):
        self.assertIn("SIGSEGV", self.verdict("RE", python("import os; os.kill(os.getpid(), 11)")))

    @slow
    def test_time_limit_ends_the_whole_group(self):
        self.verdict("TLE", STUBBORN, "--time-limit", "0.5")
        self.assert_all_gone()

    @slow
    def test_time_limit_with_closed_pipes(self):
        self.verdict("TLE", "echo 3; exec sleep 500 >&- 2>&-", "--time-limit", "0.1")

    def test_a_child_left_behind_is_ended_and_not_waited_for(self):
        self.verdict("AC", "sleep 500 & echo $! > pids; echo 3")
        self.assert_all_gone()

    def start_judge(self, *flags):
        return subprocess.Popen(
            [*JUDGE, "test", "--data", "data", *flags],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def test_ending_the_judge_ends_the_whole_group(self):
        """A judge that is killed outright stands for one interrupted at the worst moment."""
        for ending in (signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
            judge = self.start_judge("--command", STUBBORN, "--time-limit", "99", "--jobs", "2")
            self.assertTrue(soon((self.folder / "pids").exists))
            judge.send_signal(ending)
            said = judge.communicate(timeout=HANG_GUARD)[1]
            if ending != signal.SIGKILL:
                self.assertEqual((judge.returncode, said), (130, b"interrupted\n"))
            self.assert_all_gone()
            (self.folder / "pids").unlink()
            self.write("data/b.in", "")  # with two cases, workers run them
            self.write("data/b.out", "")

    def test_memory_limit(self):
        hog = "import time; held = b'x' * (80 << 20); print(3); "
        self.verdict("MLE", python(hog), "--memory-limit", "40", "--time-limit", "60")
        if os.path.exists("/proc/self/stat"):
            endless = python(hog + "\nwhile True: pass")
            out = self.verdict("MLE", endless, "--memory-limit", "40", "--time-limit", "60")
            self.assertLess(float(out.split()[2]), 60, "only the time limit stopped it")

    def test_the_judges_memory_is_not_charged_to_the_solution(self):
        self.verdict("AC", "echo 3", "--memory-limit", "10", "--time-limit", "60")

    def test_without_a_compiler_memory_is_not_guessed(self):
        out = self.verdict("AC", f"{shutil.which('echo')} 3", env=NO_RUST)
        self.assertIn("memory not measured", out)

    def test_output_limit(self):
        self.assertIn("64 MB", self.verdict("OLE", "yes"))

    def test_a_flood_on_stderr_is_capped(self):
        self.assertLess(len(self.verdict("TLE", "yes >&2", "--time-limit", "0.01")), 2000)
        self.assertLess(len(self.verdict("RE", "head -c 9000000 /dev/zero >&2; exit 1")), 2000)

    def test_limits_come_from_the_ini_unless_a_flag_is_given(self):
        self.write("data/problem.ini", "[problem]\ntime_limit = 0.05\n")
        self.verdict("TLE", python(BURN), "--memory-limit", "100")
        self.verdict("AC", python(BURN))

    @slow
    def test_time_is_cpu_time_within_a_cap_on_the_clock(self):
        self.verdict("AC", "sleep 0.4; echo 3", "--time-limit", "0.3")
        self.assertIn("1.2 s by the clock", self.verdict("TLE", "sleep 500", "--time-limit", "0.1"))

    @slow
    def test_a_little_over_the_cpu_limit_is_too_much(self):
        self.assertIn("limit of 0.38 s", self.verdict("TLE", python(BURN), "--time-limit", "0.38"))

    def test_children_that_leave_the_group_are_ended(self):
        leaver = "setsid sh -c 'echo $$ > pids; echo 3; exec sleep 500' &"
        for env in (None, NO_RUST):
            self.verdict("AC", f"({leaver}) | head -n 1", env=env)
            self.assert_all_gone()

    @slow
    def test_children_that_leave_the_group_are_measured(self):
        hog = python("import time; held = b'x' * (80 << 20); time.sleep(500)")
        self.verdict(
            "MLE", f"(setsid {hog} &); sleep 500", "--memory-limit", "40", "--time-limit", "60"
        )
        self.verdict("TLE", f"(setsid {python(BURN)} &) | cat", "--time-limit", "0.2")

    @slow
    def test_a_suspended_judge_charges_nobody(self):
        command = "touch started; until [ -f stopped ]; do sleep 0.05; done; seq 99999 >&2; echo 3"
        judge = self.start_judge("--command", command, "--time-limit", "0.5")
        self.assertTrue(soon((self.folder / "started").exists))
        judge.send_signal(signal.SIGSTOP)
        self.write("stopped", "")
        time.sleep(2.5)
        judge.send_signal(signal.SIGCONT)
        self.assertIn(b"1 passed", judge.communicate(timeout=HANG_GUARD)[0])

    def test_a_case_inherits_nothing_from_the_one_before(self):
        self.write("data/b.in", "small\n")
        self.write("data/b.out", "3\n")
        hog = "held = b'x' * (1 if input() == 'small' else 80 << 20)\nprint(3)"
        self.write("my.py", "import os\nos.mkdir('left')\nos.chmod('.', 0o500)\n" + hog)
        flags = ("--solution", "my.py", "--jobs", "1", "--time-limit", "60")
        out = self.judge("test", "--data", "data", *flags, code=0)
        a_size, b_size = re.findall(r"(\S+) MB", out)
        self.assertLess(float(b_size), float(a_size) - 50)

    def test_file_io(self):
        self.write(
            "my.py",
            "print(sum(map(int, open('add.in').read().split())), file=open('add.out', 'w'))",
        )
        flags = ("--file-io", "add", "--time-limit", "60")
        self.judge("test", "--data", "data", "--solution", "my.py", *flags, code=0)
        self.verdict("AC", f"{sys.executable} my.py", *flags)
        self.assertIn("no file add.out", self.verdict("WA", "echo 3", *flags))
        self.verdict(
            "WA", shlex.join(["ln", "-s", str(self.folder / "data/a.out"), "add.out"]), *flags
        )
        self.verdict("OLE", "exec yes > add.out", *flags)

    def test_a_wrong_answer_shows_the_end_of_stderr(self):
        self.assertIn("stderr: why", self.verdict("WA", "echo why >&2; echo 4"))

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
        for command in ("", "test", "stress", "grade", "export", "verify", "check", "bench", "new"):
            out = self.judge(*command.split(), "--help", code=0)
            self.assertTrue(re.search(rf"examples:\n  judge.py {command}", out))
