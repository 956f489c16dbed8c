"""The tuned solvers agree with themselves in every mode, and with plain methods."""

import subprocess
import unittest
from itertools import combinations, combinations_with_replacement, product
from random import Random

from judging.build.programs import build
from judging.paths import TESTDATA
from problems import boards, lights_out_fewest, lights_out_large
from problems.triangles import KNOWN_BALANCED
from support import EVERYTHING, execute, output_of, slow

WIDTHS = "3 4 7 8 11 12 15 16 19 20 23 24"


def counts(given, *args):
    return [int(line) for line in output_of("sign_triangle_fast", given, *args).split()]


def triangle(row):
    rows = [row]
    while len(rows[-1]) > 1:
        rows.append(tuple(a ^ b for a, b in zip(rows[-1], rows[-1][1:])))
    return rows


def parts_by_definition(n, parts):
    """The shards as the problem's page defines them, from every first row."""
    totals = {}
    for number in range(1 << n):
        rows = triangle(tuple(number >> i & 1 for i in range(n)))
        t = rows[0][::2] if n % 2 else rows[1][1::2]
        edges = [t, *(tuple(row[end] for row in triangle(t)) for end in (0, -1))]
        images = [side for edge in edges for side in (edge, edge[::-1])]
        leader = min(sum(bit << i for i, bit in enumerate(image)) for image in images)
        surplus = sum(map(sum, rows)) - n * (n + 1) // 4
        if surplus % 2 == 0:
            totals[leader] = totals.get(leader, 0) + (surplus == 0)
    m = n // 2
    heaviest = (m * (m + 1) + 2) // 3

    def reachable(t):
        rows = triangle(tuple(t >> i & 1 for i in range(m + 1 if n % 2 else m - 1)))
        return sum(map(sum, rows)) + 3 * heaviest >= n * (n + 1) // 4

    jobs = [totals[t] for t in sorted(totals) if reachable(t)]
    return [sum(jobs[len(jobs) * i // parts : len(jobs) * (i + 1) // parts]) for i in range(parts)]


class SignTriangleFast(unittest.TestCase):
    def test_every_mode_agrees_with_the_plain_solver(self):
        plain = [int(line) for line in output_of("sign_triangle", WIDTHS).split()]
        larger = (27, 28, 31, 32, 35)
        given = f"{WIDTHS} {' '.join(map(str, larger))}"
        for args in ([], ["--scalar"], ["--threads", "1"], ["--threads", "2", "--scalar"]):
            with self.subTest(args=args):
                self.assertEqual(counts(given, *args), plain + [KNOWN_BALANCED[n] for n in larger])

    @unittest.skipUnless(EVERYTHING, "counting to n = 36 by the second method takes a minute")
    def test_counts_past_the_published_ones_agree_with_robot_tower(self):
        for n in (28, 31, 32, 35, 36):
            half = n * (n + 1) // 4
            self.assertEqual(int(output_of("robot_tower", f"{half} {half}")), KNOWN_BALANCED[n])

    def test_parts_add_up_and_ignore_threads_and_simd(self):
        given = f"{WIDTHS} 5 31 32"
        for total in (1, 2, 7, 40):
            shards = [f"{part}/{total}" for part in range(1, total + 1)]
            parts = [counts(given, "--shard", shard) for shard in shards]
            self.assertEqual([sum(column) for column in zip(*parts)], counts(given))
            last = counts(given, "--shard", shards[-1], "--scalar", "--threads", "3")
            self.assertEqual(last, parts[-1])

    def test_parts_are_the_documented_ones(self):
        for n in (11, 12):
            found = [counts(str(n), "--shard", f"{part}/3")[0] for part in (1, 2, 3)]
            self.assertEqual(found, parts_by_definition(n, 3))

    def test_bad_options_are_refused(self):
        for args in ("--shard 3/2", "--shard 1/0", "--shard 1", "--shard", "--threads x", "36"):
            run = execute("sign_triangle_fast", "7", *args.split())
            self.assertEqual((run.returncode, run.stdout, run.stderr[:7]), (2, b"", b"error: "))

    def test_help_names_every_option(self):
        for option in ("--threads N", "--scalar", "--shard I/K", "--quiet"):
            self.assertIn(option, output_of("sign_triangle_fast", "", "--help"))


class LightsOutLarge(unittest.TestCase):
    def test_the_oracle_agrees_with_one_equation_a_light(self):
        rng = Random(1)
        for rows, cols in [(rows, cols) for rows in range(1, 10) for cols in range(1, 10)] * 3:
            lights = boards.random_board(rng, rows, cols)
            given = f"{rows} {cols}\n{boards.spell(rows, cols, lights)}"
            wanted = "IMPOSSIBLE\n"
            if found := boards.solutions(rows, cols, lights):
                least = boards.spell(rows, cols, min(found)).replace(" ", "")
                wanted = f"{len(found).bit_length() - 1}\n{least}"
            self.assertEqual(lights_out_large.solve(given), wanted)

    def test_errors_name_their_line_beyond_the_first_buffer(self):
        for ending in ("\n", "\r\n"):
            for line in (2, 65, 66, 67, 68, 301):
                for row in ("0" * 999, "0" * 1001, "0" * 999 + "2"):
                    lines = ["300 1000", *["1" * 1000] * 300, ""]
                    lines[line - 1] = row
                    run = execute("lights_out_large", ending.join(lines))
                    self.assertRegex(run.stderr.decode(), f"^error: line {line}: ")


class LightsOutFewest(unittest.TestCase):
    def test_it_prints_what_fliptile_prints(self):
        rng = Random(1)
        shapes = [(rows, cols) for rows in range(1, 16) for cols in range(1, 16)]
        singular = [shape for shape in shapes if boards.equations(*shape).kernel]
        for rows, cols in singular * (2 if EVERYTHING else 1) + rng.sample(shapes, 20):
            given = (
                f"{rows} {cols}\n{boards.spell(rows, cols, boards.random_board(rng, rows, cols))}"
            )
            wanted = output_of("fliptile", given).replace(" ", "")
            count = "" if "IMPOSSIBLE" in wanted else f"{wanted.count('1')}\n"
            self.assertEqual(output_of("lights_out_fewest", given), count + wanted)

    def test_every_mode_prints_the_same_presses_and_they_clear_the_board(self):
        for given in (
            lights_out_fewest.all_lit(None, 30),
            lights_out_fewest.solvable(Random(1), 62, 62),
        ):
            modes = [], ["--scalar"], ["--threads=1"], ["--threads", "2", "--quiet"]
            (output,) = {output_of("lights_out_fewest", given, *args) for args in modes}
            self.assertGreater(lights_out_fewest.assert_clears(given, output), 0)

    def fewest(self, given):
        return lights_out_fewest.assert_clears(
            given, output_of("lights_out_fewest", given, "--quiet")
        )

    def test_nearly_solved_and_nearly_tied_boards_get_the_oracles_presses(self):
        rng = Random(2)
        for rows, cols in ((9, 9), (9, 19), (24, 4), (11, 23), (29, 29)):
            for make in (lights_out_fewest.nearly_solved, lights_out_fewest.nearly_tied):
                for given in (make(rng, rows, cols, strays) for strays in (0, 2, 9, 30)):
                    self.assertEqual(
                        output_of("lights_out_fewest", given), lights_out_fewest.solve(given)
                    )

    @slow
    def test_above_nullity_33(self):
        """Up to 56, where a class has 28 bits. A mirror changes every mask, but not the count."""
        self.assertEqual(self.fewest(lights_out_fewest.all_lit(None, 61)), 1629)
        for rows, cols in ((170, 170), (125, 125), (71, 55)):
            head, *lines = lights_out_fewest.solvable(Random(1), rows, cols).splitlines()
            mirrored = [line[::-1] for line in reversed(lines)]
            counts = {self.fewest("\n".join([head, *board, ""])) for board in (lines, mirrored)}
            self.assertEqual(len(counts), 1)

    def test_when_all_solutions_tie_the_least_is_printed(self):
        for rows, cols in ((39, 79), (79, 159)):
            given = lights_out_fewest.nearly_tied(None, rows, cols, 0)
            least = output_of("lights_out_large", given).split()[1:]
            self.assertEqual(output_of("lights_out_fewest", given).split()[1:], least)

    @slow
    def test_nullity_64(self):
        self.assertEqual(self.fewest(lights_out_fewest.all_lit(None, 79)), 2629)
        self.assertEqual(self.fewest(lights_out_fewest.nearly_solved(Random(1), 135, 135, 7)), 7)

    @slow
    def test_no_class_of_a_board_within_the_limits_has_more_than_32_bits(self):
        widest, alternate = 0, int("01" * 100, 2)
        for rows, cols in combinations_with_replacement(range(1, 181), 2):
            quiet = lights_out_large.first_rows([0] * rows, cols)[1]
            patterns = [lights_out_large.chase([0] * rows, cols, row) for row in quiet]
            for first_row, shift in product((0, 1), repeat=2) if 32 < len(quiet) <= 64 else ():
                basis = []
                for pattern in patterns:
                    cells = sum(
                        (row & alternate << shift) << 200 * r
                        for r, row in enumerate(pattern[first_row::2])
                    )
                    for other in basis:
                        cells = min(cells, cells ^ other)
                    if cells:
                        basis.append(cells)
                widest = max(widest, len(basis))
        self.assertEqual(widest, 32)

    def test_a_thread_that_the_system_refuses_loses_no_work(self):
        impossible_stack = {"RUST_MIN_STACK": str(1 << 60)}
        for name, given in (
            ("lights_out_fewest", lights_out_fewest.all_lit(None, 61)),
            ("sign_triangle_fast", "32"),
        ):
            run = execute(name, given, "--threads", "2", env=impossible_stack)
            self.assertEqual((run.returncode, run.stdout.decode()), (0, output_of(name, given)))

    def test_a_nullity_out_of_reach_is_refused_unless_the_board_is_unsolvable(self):
        run = execute("lights_out_fewest", lights_out_fewest.all_lit(None, 123))
        self.assertEqual((run.returncode, run.stdout), (2, b""))
        self.assertRegex(run.stderr, b"nullity is 80.*lights_out_large")
        hopeless = lights_out_large.uniform(Random(1), 123, 123)
        self.assertEqual(output_of("lights_out_fewest", hopeless), "IMPOSSIBLE\n")


class LightsGraph(unittest.TestCase):
    @slow
    def test_elimination_agrees_with_the_halves_on_every_graph_of_five_lights(self):
        elimination = build(TESTDATA / "lights_graph/solutions/accepted/elimination.rs").argv
        for lights in range(2, 6):
            pairs = list(combinations(range(1, lights + 1), 2))
            for chosen in range(1, 1 << len(pairs)):
                wires = [f"{a} {b}\n" for at, (a, b) in enumerate(pairs) if chosen >> at & 1]
                given = f"{lights} {len(wires)}\n{''.join(wires)}"
                found = subprocess.check_output(elimination, input=given, text=True)
                self.assertEqual(found, output_of("lights_graph", given), given)
