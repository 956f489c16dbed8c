"""The rules about time, on a clock that the test sets. No program runs here."""

import unittest
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from judging.judge import interaction, suites
from judging.judge.interaction import RunningSolution, Transcript, run_until_either_ends
from judging.judge.verification import check_accepted
from judging.limits import JURY_LIMITS, Limits
from judging.load.problem import TimeRule
from judging.run import process
from judging.run.child import Ending, Usage
from judging.run.program import Program
from judging.verdicts import Result, WrongAnswer

FOREVER = 10**6


class Child:
    """Lives for so many seconds, and uses a share of each for the CPU or to wait for it."""

    def __init__(self, clock, life=FOREVER, cpu=0, queued=0, talks=False, sleeps=False):
        self.clock, self.life, self.cpu, self.queued = clock, life, cpu, queued
        self.talks, self.sleeps = talks, sleeps

    @property
    def ended(self):
        return self.clock.now >= self.life

    drained = ended

    def usage(self):
        age = min(self.clock.now, self.life)
        transfers = round(1000 * age) if self.talks else 0
        return Usage(self.cpu * age, transfers=transfers, queued_seconds=self.queued * age)

    def busy(self):
        return self.sleeps or self.cpu > 0

    def stop(self):
        self.life = min(self.life, self.clock.now)

    def finish(self):
        self.stop()
        return Ending(0, "", self.life, self.cpu * self.life, 1)


class OnAClock(unittest.TestCase):
    def setUp(self):
        self.now, self.step = 0, 1 / 16  # a little over one poll, and exact in binary
        clock = SimpleNamespace(monotonic=lambda: self.now)
        for patcher in (
            patch.object(process, "time", clock),
            patch.object(interaction, "time", clock),
            patch.object(process.system, "wait", self.wait),
        ):
            patcher.start()
            self.addCleanup(patcher.stop)

    def wait(self, _children, _seconds):
        self.now += self.step
        self.assertLess(self.now, 1000, "it never ends")

    def start(self, limits=Limits(1), **behaviour):  # noqa: B008  # it is frozen
        self.now = 0
        return process.Process(Child(self, **behaviour), limits, process.Output(len))

    def exceeded(self, running):
        interaction.run_to_the_end(running)
        return running.finish().exceeded


class Batch(OnAClock):
    def test_the_limit_is_cpu_time(self):
        for life, exceeded in ((0.99, ""), (1.01, "cpu"), (FOREVER, "cpu")):
            self.assertEqual(self.exceeded(self.start(life=life, cpu=1)), exceeded)
        self.assertLess(self.now, 1.2)

    def test_the_clock_allows_twice_the_limit_and_a_second(self):
        self.assertEqual(self.exceeded(self.start(life=2.9)), "")
        self.assertEqual(self.exceeded(self.start(life=3.2)), "wall")

    def test_waiting_for_a_core_is_free(self):
        self.assertEqual(self.exceeded(self.start(life=20, queued=0.9)), "")
        self.assertEqual(self.exceeded(self.start(life=40, queued=0.9)), "wall")

    def test_a_suspended_judge_charges_nobody(self):
        running, self.step = self.start(life=101), 100
        process.step(running)
        self.step = 1 / 16
        self.assertEqual(self.exceeded(running), "")

    def test_a_language_or_a_build_may_get_more(self):
        limits = Limits(1, 100, language_seconds={"python": 5})
        for program, seconds, megabytes in [
            (Program((), language="python"), 5, 100),
            (Program((), language="java", runtime_mb=64), 1, 164),
            (Program((), language="python", time_factor=10, memory_factor=4), 50, 400),
        ]:
            allowed = program.allowance(limits)
            self.assertEqual((allowed.seconds, allowed.memory_mb), (seconds, megabytes))


class PythonInteractor(OnAClock):
    def exchanges(self, thought, most):
        """How many lines of a solution that never waits are heard."""
        running = self.start()
        solution = RunningSolution(running, bytearray(b"?\n" * most), Transcript())
        for heard in range(most):
            self.now += thought
            try:
                solution.receive()
            except WrongAnswer:
                with self.assertRaises(WrongAnswer):  # an interactor may ask again
                    solution.receive()
                self.assertEqual(running.exceeded, "wall")
                return heard
        return most

    def test_long_thoughts_are_free(self):
        self.assertEqual(self.exchanges(thought=10, most=50), 50)

    def test_short_thoughts_are_free_up_to_the_clocks_limit_once_more(self):
        self.assertEqual(self.exchanges(thought=1 / 64, most=9999), 2 * 3 * 64)


class InteractorProgram(OnAClock):
    def play(self, **behaviour):
        solution, interactor = self.start(), self.start(JURY_LIMITS, **behaviour)
        return run_until_either_ends(solution, interactor), solution.exceeded

    def test_long_thoughts_are_free(self):
        self.assertEqual(self.play(life=50, cpu=1), (0, ""))
        self.assertEqual(self.play(life=50, sleeps=True), (0, ""))

    def test_when_both_wait_the_silence_is_the_solutions(self):
        self.assertEqual(self.play(), (self.now, "wall"))
        self.assertAlmostEqual(self.now, 3, delta=0.2)

    def test_short_thoughts_are_free_up_to_the_clocks_limit_once_more(self):
        self.assertEqual(self.play(cpu=1, talks=True), (0, "wall"))
        self.assertAlmostEqual(self.now, 6, delta=0.2)


class TimedCase:
    """Is passed in each of these times, in turn."""

    name, limits = "a", Limits(2)

    def __init__(self, *times):
        self.times = iter(times)

    def judge(self, _program, _scratch):
        return Result("AC", seconds=next(self.times))


class SampleSolutions(unittest.TestCase):
    def test_the_margin_holds_for_the_best_of_four_runs(self):
        for times, finding in [
            ([1], ("ok", "AC, at most 1.00 s")),
            ([1.5, 1.4, 1.9, 0.9], ("ok", "AC, at most 0.90 s")),
            ([1.5, 1.1, 1.9, 1.2, 0], ("FAIL", "AC, but 1.10 s on a, and margin = 2 allows 1 s")),
        ]:
            self.assertEqual(check_accepted(Program(()), [TimedCase(*times)], 2, None), finding)

    def test_a_derived_limit_is_the_slowest_time_scaled_and_rounded_up(self):
        times = {Path("accepted/a.py"): [0.1, 0.3], Path("wrong_answer/b.py"): [0.7]}
        rule = TimeRule(tuple(times), factor=5, step=1)
        with (
            patch.object(suites, "can_build", bool),
            patch.object(suites, "times_of", lambda source, *_: times[source]),
        ):
            for changes, seconds in [
                ({}, 4),
                ({"step": 0.25, "factor": 2}, 1.5),
                ({"solutions": rule.solutions[:1]}, 2),
                ({"solutions": rule.solutions[1:]}, None),
            ]:
                self.assertEqual(
                    suites.derived_seconds(replace(rule, **changes), [], None), seconds
                )
