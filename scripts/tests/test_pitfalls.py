"""The pitfalls that the pages name are caught by the cases that they name."""

import subprocess

from judging.build import build
from judging.paths import TESTDATA
from support import HANG_GUARD, InFolder, with_mistake

FEWEST_THEN_LEAST = "(press_count(presses), presses[0])"
# The problem, the case, and the mistake as a change to the real program.
MISTAKES = [
    ("lights_out", "sample", "lights[row + 1] ^= buttons;", ""),
    ("lights_out", "one_light", "(buttons >> 1)) & FULL_ROW", "(buttons >> 1))"),
    ("lights_out", "every_last_row", "(0..=FULL_ROW)\n", "(0..FULL_ROW)\n"),
    ("lights_out", "openjudge_form", "values_on_first_line(input)? != COLS", "true"),
    ("fliptile", "fewest_not_first", FEWEST_THEN_LEAST, "presses[0]"),
    ("fliptile", "tie_break", FEWEST_THEN_LEAST, FEWEST_THEN_LEAST[:-1] + ".reverse_bits())"),
    ("xor_system", "no_solution", "if !free[unknowns]", "if false"),
    ("xor_system", "width_64", "vec![0; length / 64 + 1]", "vec![0; (length + 63) / 64]"),
    ("lights_out_large", "all_lit", "inverse).divide(&period)", "inverse).divide(&Poly::one())"),
    ("lights_out_large", "width_65", "*sum ^= before >> 63;", ""),
    (
        "sign_triangle",
        "odd_count",
        "search(Triangle::default(), n,",
        "2 * search(Triangle::default().children()[0], n,",
    ),
    ("sign_triangle", "n3", "child.minuses > half", "child.minuses >= half"),
    ("sign_triangle_fast", "many_tiles", "options, progress))", "options, progress) as i32)"),
    (
        "xor_pyramid",
        "only_the_ends",
        "binomial_is_odd(height, i)",
        "binomial_is_odd(height + 1, i)",
    ),
    (
        "robot_tower",
        "signs_swapped",
        "count_triangles(pluses, minuses))",
        "count_triangles(minuses, pluses))",
    ),
    ("robot_tower", "symmetric_centres", "orbit.len() as u64", "6"),
    ("hero_guess", "sample", "self.below(place + 1)", "self.below(place)"),
    ("magic_trick", "bad_magician", "1 => candidates", "1..=4 => candidates"),
    ("bad_juice", "power_of_two", "bottles.next_power", "(bottles + 1).next_power"),
    ("cardiology", "two_fixed_points", "(first == last).then", "true.then"),
    ("cardiology", "four_centres", ".min(index.abs_diff(length / 2 + 1))", ""),
    ("cardiology", "tie", "(distance(trick), trick.pickup)", "(distance(trick), !trick.pickup)"),
    (
        "cardiology",
        "past_32_bits",
        "(pickup - 1) * table.rows",
        "((pickup - 1) * table.rows) as u32 as u64",
    ),
]


class Pitfalls(InFolder):
    def test_each_mistake_fails_its_case(self):
        for name, case, right, wrong in MISTAKES:
            with self.subTest(name, case=case):
                folder = TESTDATA / name
                self.assertIn(f"`{case}`", (folder / "README.md").read_text("utf-8"))
                source = self.write(f"{name}.rs", with_mistake(name, right, wrong))
                level = int(name == "sign_triangle_fast")
                mistaken = build(source, (f"-Copt-level={level}", "-Cdebug-assertions=off"))
                given = (folder / f"{case}.in").read_bytes()
                run = subprocess.run(mistaken, input=given, capture_output=True, timeout=HANG_GUARD)
                self.assertNotEqual(run.stdout, (folder / f"{case}.out").read_bytes())
