"""The judge's worker processes. It runs on Windows too, where they are not forked."""

import os
import subprocess
import sys
import unittest
from multiprocessing import Pipe
from types import SimpleNamespace

from judging.paths import SCRIPTS
from judging.verdicts import JudgeError
from judging.workers import in_order, receive
from support import HANG_GUARD

INTERRUPTED_AT_BIRTH = """
import os, signal
from judging.workers import in_order
signal.signal(signal.SIGINT, signal.default_int_handler)
os.register_at_fork(after_in_child=lambda: signal.raise_signal(signal.SIGINT))
print(*in_order(abs, [-1, -2], jobs=2))
"""


class Fatal:
    """Ends a worker: while it starts, where the work is pickled, or else at its first item."""

    def __reduce__(self):
        return os._exit, (1,)

    def __call__(self, item):
        os._exit(1)


class Workers(unittest.TestCase):
    def test_outcomes_come_in_order_and_an_error_in_its_turn(self):
        outcomes = in_order(int, ["1", "2", "3", "x", "5"], jobs=2)
        self.assertEqual([next(outcomes) for _ in range(3)], [1, 2, 3])
        self.assertRaises(ValueError, next, outcomes)

    def test_a_dead_worker_is_an_error_of_the_judge(self):
        with self.assertRaisesRegex(JudgeError, "a worker of the judge was killed"):
            list(in_order(Fatal(), [1, 2], jobs=2))

    def test_what_others_have_sent_comes_before_that_error(self):
        (dead, gone), (alive, sender), (silent, _kept_open) = Pipe(), Pipe(), Pipe()
        gone.close()
        sender.send("a mark")
        busy = dict.fromkeys((dead, alive), SimpleNamespace(sentinel=silent))
        self.assertEqual(receive(busy), [(alive, "a mark")])
        self.assertRaises(JudgeError, receive, busy)

    @unittest.skipIf(sys.platform == "win32", "Windows has no fork")
    def test_a_signal_to_a_worker_that_is_starting_leaves_no_traceback(self):
        command = [sys.executable, "-c", INTERRUPTED_AT_BIRTH]
        run = subprocess.run(command, cwd=SCRIPTS, capture_output=True, timeout=HANG_GUARD)
        self.assertEqual((run.stdout, run.stderr), (b"1 2\n", b""))
