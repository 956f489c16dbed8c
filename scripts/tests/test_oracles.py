"""Stored answers come from the oracles, and the oracles meet published values."""

import unittest

from judging.cases import stored_cases
from judging.encoding import read_text
from judging.paths import TESTDATA, problem_names
from judging.problem import read_problem
from problems import cardiology, hero_guess, robot_tower, triangles, xor_pyramid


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

    def test_cardiology_by_algebra_is_cardiology_by_dealing(self):
        for rows in range(2, 13):
            for cols in range(2, 13):
                dealt = cardiology.by_dealing(rows, cols)
                self.assertEqual(cardiology.by_algebra(rows, cols), dealt)

    def test_a_triangle_with_a_minus_has_at_least_n(self):
        for n in range(2, 12):
            self.assertEqual([triangles.count_with(n, few) for few in range(1, n)], [0] * (n - 1))
            self.assertNotEqual(robot_tower.solve(f"{n * (n - 1) // 2} {n}"), "0\n")

    def test_the_pyramid_leaps_match_single_steps(self):
        for n in range(1, 40):
            row = [1 << i for i in range(n)]
            given = " ".join(map(str, [n, *row]))
            while len(row) > 1:
                row = [left ^ right for left, right in zip(row, row[1:])]
            self.assertEqual(xor_pyramid.solve(given), f"{row[0]}\n")
