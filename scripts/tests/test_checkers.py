"""Our checkers and interactors take every right answer and refuse each kind of wrong one."""

import unittest

from judging.verdicts import WrongAnswer
from problems import bad_juice, hero_guess, xor_system
from problems.decipher import interactor as decipher


class Script:
    """Stands in for a solution that says these lines."""

    def __init__(self, lines):
        self.lines, self.sent = iter(lines.split("/")), []

    def send(self, line):
        self.sent.append(line)

    def receive(self):
        return next(self.lines)


class Checkers(unittest.TestCase):
    def test_xor_system(self):
        given = "1 3\n111\n1\n"
        xor_system.check(given, "2\n111\n011\n101\n", None)
        for output, reason in {
            "": "dimension 2",
            "-1": "dimension 2",
            "1 100 110": "dimension 2",
            "2 100 110": "expected 3 vectors",
            "2 100 110 101 011": "expected 3 vectors",
            "2 10 110 101": "line 2 is not a string",
            "2 100 1_0 101": "line 3 is not a string",
            "2 110 110 101": "does not solve",
            "2 100 110 001": "line 4 is not in the kernel",
            "2 100 110 110": "not independent",
            "2 100 000 110": "not independent",
        }.items():
            with self.subTest(output), self.assertRaisesRegex(WrongAnswer, reason):
                xor_system.check(given, output, None)

    def test_xor_system_without_a_solution(self):
        given = "2 1\n1\n1\n01\n"
        xor_system.check(given, "-1\n", None)
        for output in ("0\n1\n", "-1\n1\n", ""):
            with self.subTest(output), self.assertRaisesRegex(WrongAnswer, "no solution"):
                xor_system.check(given, output, None)

    def test_bad_juice_answers_by_the_solutions_own_plan(self):
        solution = Script("2/1 1/1 2/2")
        bad_juice.interact("3\n01\n", solution)
        self.assertEqual(solution.sent, ["3", "01"])

    def test_bad_juice(self):
        for lines, reason in {
            "3": "fewest friends",
            "1": "fewest friends",
            "two": "whole numbers",
            "2/2 1": "expected K",
            "2/2 3 1": "ascending",
            "2/2 1 1": "ascending",
            "2/1 4": "friend 1",
            "2/1 2/0": "bottles 1 and 3",
            "2/1 2/1 3/3": "spoiled bottle is 2",
        }.items():
            with self.subTest(lines), self.assertRaisesRegex(WrongAnswer, reason):
                bad_juice.interact("3\n10\n", Script(lines))

    def test_decipher_shuffles_any_question_as_codeforces_shows(self):
        solution = Script("? baa/? aba/? aab/! xyz")
        decipher.interact("yzx\nbca\n", solution)
        self.assertEqual(solution.sent, ["yzx", "aab", "baa", "aba"])

    def test_decipher(self):
        for lines, reason in {
            "? ab": "3 letters",
            "? abcd": "3 letters",
            "? aBc": "3 letters",
            "?abc": "a blank",
            "xyz": "a blank",
            "! xy": "3 letters",
            "! xyy": "letter 3 of s is z",
            "! zxy": "letter 1 of s is x",
            "? aaa/? aaa/? aaa/? aaa": "only 3 questions",
        }.items():
            with self.subTest(lines), self.assertRaisesRegex(WrongAnswer, reason):
                decipher.interact("yzx\nbca\n", Script(lines))

    def test_hero_guess(self):
        given = "1\n5\n1 1 1\n"
        lines = hero_guess.solve("1\n6\n1 1 1\n").splitlines()
        hero_guess.check(given, "\n".join(lines), None)
        twice = " ".join(["1:", *lines[2].split()[1:]])
        for changed, reason in [
            ([*lines[:-1], "HERO: nobody"], 'expected "HERO: '),
            (lines[:-1], "end of output"),
            ([*lines, "bye"], "expected the end"),
            (["GAME #0", *lines[1:]], "GAME #1"),
            ([lines[0], twice, *lines[2:]], "is missing"),
            ([lines[0], lines[1] + " 宋江", *lines[2:]], "nine names"),
            ([*lines[:4], *lines[1:4], *lines[7:]], "not spread evenly"),
        ]:
            with self.subTest(reason), self.assertRaisesRegex(WrongAnswer, reason):
                hero_guess.check(given, "\n".join(changed), None)
