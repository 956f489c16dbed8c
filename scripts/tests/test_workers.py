"""The judge's worker processes. It runs on Windows too, where they are not forked."""

import os
import unittest

from judging.verdicts import JudgeError
from judging.workers import in_order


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
