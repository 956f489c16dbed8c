"""Stored answers come from the oracles, and the oracles meet published values."""

from random import Random

from judging.encoding import read_text
from judging.judge.helpers import PythonHelper
from judging.load.problems import problems_in
from judging.paths import TESTDATA, program_names
from problems import cardiology, hero_guess, robot_tower, triangles, tricolor_pyramid, xor_pyramid
from support import InFolder, output_of, rules_of


def oracle_of(name):
    return PythonHelper("oracle", rules_of(name).oracle)


def fair_cases(folder):
    """Each stored input that any solution gets, with its answer if it has one."""
    for case in problems_in(folder, "", folder)[0].cases:
        if case.rules.oracle and not (case.is_reserved or case.message or case.args):
            oracle = PythonHelper("oracle", case.rules.oracle)
            yield oracle, read_text(case.given), case.answer and read_text(case.answer)


class Oracles(InFolder):
    def test_stored_answers_are_the_oracles(self):
        for name in program_names():
            for oracle, given, answer in fair_cases(TESTDATA / name):
                if answer is not None:
                    with self.subTest(name, given=given[:40]):
                        self.assertEqual(oracle.call("solve", given), answer)

    def test_a_case_with_a_checker_needs_no_answer(self):
        self.write("problem.ini", "[problem]\noracle = xor_system.py\nchecker = xor_system.py\n")
        self.write("a.in", "1 1\n1\n1\n")
        for output, code in (("0 1", 0), ("0 0", 1)):
            self.judge("test", "--data", ".", "--command", f"echo {output}", code=code)

    def test_programs_with_a_checker_keep_their_exact_output(self):
        for name in ("hero_guess", "xor_system"):
            oracle = oracle_of(name)
            made = [oracle.call("generate", Random(size), size) for size in range(1, 96, 3)]
            for given in made + [given for _, given, _ in fair_cases(TESTDATA / name)]:
                self.assertEqual(output_of(name, given), oracle.call("solve", given))

    def test_validators_are_strict(self):
        for name in program_names():
            for oracle, given, _ in list(fair_cases(TESTDATA / name))[:1]:
                self.assertIsNone(oracle.validation_error(given))
                loose = given[:-1], given + "\n", " " + given, given.replace("\n", "\r\n")
                for unfair in (*loose, "0" + given, "9" * 9 + given):
                    self.assertRegex(oracle.validation_error(unfair), r"^line \d+: ", name)
        for name, case in [
            ("lights_out", "bad_no_count"),
            ("sign_triangle_hdu", "no_final_zero"),
        ]:
            given = read_text(TESTDATA / name / "edge" / f"{case}.in")
            self.assertTrue(oracle_of(name).validation_error(given))

    def test_the_largest_size_gives_the_statements_extremes(self):
        for name, extremes in {
            "bad_juice": {100},
            "binary_table": {20, 100_000},
            "cardiology": {10**6},
            "five_by_five": {500},
            "fliptile": {15},
            "hero_guess": {2000, 2**64 - 1},
            "lights_graph": {35},
            "lights_out": {500},
            "lights_out_fewest": {180},
            "lights_out_large": {50_000, 45},
            "magic_trick": {100},
            "sign_triangle": {24, 30},
            "sign_triangle_fast": {36, 50},
            "sign_triangle_hdu": {1, 24},
            "switches": {50, 28},
            "tricolor_pyramid": {400_000},
            "xor_basis": {50},
            "xor_kth": {200_000},
            "xor_path": {100_000},
            "xor_ranges": {500_000},
            "difference_triangle": {10**6},
            "secure_password": {1000},
            "xor_pyramid": {200_000, 1, 10**9},
            "xor_system": {4096},
        }.items():
            words = oracle_of(name).call("generate", Random(1), 100).split(None, 999)[:999]
            self.assertLessEqual(set(map(str, extremes)), set(words), name)
        self.assertEqual(oracle_of("decipher").call("generate", Random(1), 100).index("\n"), 10_000)
        tower = oracle_of("robot_tower").call("generate", Random(1), 100)
        self.assertEqual(sum(map(int, tower.split())), 21 * 22 // 2)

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

    def test_the_tricolor_leaps_match_single_steps(self):
        for blocks in range(2, 90):
            given = tricolor_pyramid.pyramid(Random(blocks), blocks)
            row = given.split()[1]
            while len(row) > 1:
                row = [a if a == b else min({*"BWR"} - {a, b}) for a, b in zip(row, row[1:])]
            self.assertEqual(tricolor_pyramid.solve(given), f"{row[0]}\n")
