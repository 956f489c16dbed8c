"""Stored answers come from the oracles, and the oracles meet published values."""

import unittest

from judging.cases import stored_cases
from judging.encoding import read_text
from judging.paths import TESTDATA, problem_names
from judging.problem import read_problem
from problems import hero_guess, triangles


class Oracles(unittest.TestCase):
    def test_stored_answers_are_the_oracles(self):
        for name in problem_names():
            problem = read_problem(TESTDATA / name)
            for case in stored_cases(TESTDATA / name, problem, foreign=False):
                if problem.oracle and case.suits_any_solution(problem):
                    with self.subTest(name, case=case.name):
                        answer = problem.oracle.call("solve", read_text(case.given))
                        self.assertEqual(answer, read_text(case.answer))

    def test_triangles_meet_the_published_counts(self):
        counts = [triangles.balanced(n) for n in (3, 4, 7, 8, 11, 12, 15, 16, 19, 20)]
        self.assertEqual(counts, [4, 6, 12, 40, 171, 410, 1896, 5160, 32757, 59984])

    def test_splitmix64_meets_its_reference_output(self):
        draws = hero_guess.splitmix64(0)
        self.assertEqual([next(draws), next(draws)], [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4])
