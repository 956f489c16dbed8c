"""The pages tell the truth. Their commands run in a copy of the project."""

import os
import re
import shutil
import sys
import textwrap
import unittest

from judging.load.course import (
    PAGES,
    course_order,
    follow_ups,
    hints_in,
    judges_of,
    level_of,
    parted,
    split_at,
)
from judging.load.problems import our_problem
from judging.load.solutions import named_case
from judging.paths import ROOT, TESTDATA, cache_folder, program_names, source_of
from support import (
    EVERYTHING,
    InFolder,
    needs,
    output_of,
    program,
    rules_of,
    run_as_process,
    shipped_problems,
    slow,
)

MANUAL = [
    ROOT / f"scripts/manual/{name}.md"
    for name in ("student", "teacher", "setter", "contributor", "rules")
]
PRIMERS = [TESTDATA / "bits.md", TESTDATA / "rust.md"]
ENGLISH = [
    ROOT / "README.md",
    *sorted(TESTDATA.glob("**/README.md")),
    *PRIMERS,
    ROOT / "scripts/README.md",
    *MANUAL,
]
LESSONS = [page for page in ENGLISH if page not in MANUAL]
CHINESE = sorted([*TESTDATA.glob("**/*.zh.md"), *ROOT.glob("scripts/manual/*.zh.md")])
BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```$")
CONSOLE = re.compile(r"(?ms)^```console\n(.*?)^```$")
MEASUREMENT = re.compile(r" +\d+\.\d+ s +\d+\.\d MB|at most \d+\.\d+ s")
# These commands are slow, or need more than Rust and Python to print what is shown.
LEFT_TO_CI = re.compile(r"\| parallel |\$ cargo ")


class Commands(InFolder):
    maxDiff = None

    def setUp(self):
        """Makes a copy of the project that shares our builds, with the programs on the PATH."""
        super().setUp()
        self.private_checkout()
        for name in ("src", "testdata"):
            shutil.copytree(ROOT / name, self.folder / name)
        for name in ("Cargo.toml", "Cargo.lock", "README.md"):
            shutil.copy2(ROOT / name, self.folder / name)
        (self.folder / "target/judge/cases").symlink_to(cache_folder("cases"))
        (self.folder / "bin").mkdir()
        for name in program_names():
            (self.folder / "bin" / name).symlink_to(program(name))
        (self.folder / "bin/python3").symlink_to(sys.executable)

    def shell(self, command):
        env = {
            "CARGO_INSTALL_ROOT": str(self.folder / "installed by cargo"),
            "CARGO_TARGET_DIR": str(self.folder / "target"),
            "PATH": f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": "",
            "LC_ALL": "C.UTF-8",
        }
        return run_as_process(["sh", "-c", f"exec < /dev/null; {command}"], self.folder, env)[1]

    def assert_true_to_life(self, pages, is_chosen=bool):
        """The Chinese pages hold the same blocks as the English ones."""
        for page in pages:
            for block in filter(is_chosen, CONSOLE.findall(page.read_text("utf-8"))):
                for step in re.split(r"(?m)^\$ ", block)[1:]:
                    command, _, shown = step.partition("\n")
                    with self.subTest(page=page.parent.name, command=command):
                        printed = self.shell(command)
                        self.assertEqual(MEASUREMENT.sub("", printed), MEASUREMENT.sub("", shown))

    def test_those_of_the_lessons_print_and_draw_what_is_shown(self):
        self.assert_true_to_life(LESSONS, lambda block: not LEFT_TO_CI.search(block))
        for command in TESTDATA.glob("*/figures/*.sh"):
            with self.subTest(figure=command.name):
                drawn = self.shell(f"sh {command.relative_to(ROOT)}")
                self.assertTrue(drawn == command.with_suffix(".svg").read_text("utf-8"))

    @slow
    def test_the_slow_ones_of_the_lessons_print_what_is_shown(self):
        self.assert_true_to_life(LESSONS, LEFT_TO_CI.search)

    @slow
    def test_those_of_the_manual_print_what_is_shown(self):
        self.assert_true_to_life(MANUAL)

    @needs("cpp")
    def test_the_teachers_own_problem_works_as_the_page_builds_it(self):
        section = MANUAL[1].read_text("utf-8").partition("## Set your own problem")[2]
        blocks = BLOCK.findall(section)
        self.write("split/problem.ini", "".join(text for kind, text in blocks if kind == "ini"))
        self.write("split/checker.cpp", dict(blocks)["cpp"])
        self.write("split/README.md", "# Split\n\n## Input\n\nA number.\n")
        reads_n = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << %s; }"
        self.write("split/std.cpp", reads_n % "1 << ' ' << n - 1")
        for name, n in (("sample", 5), ("1", 6), ("2", 2)):
            self.write(f"split/{name}.in", f"{n}\n")
        self.write("work/ann.cpp", reads_n % "2 << ' ' << n - 2")
        shutil.make_archive(self.folder / "homework", "zip", self.folder / "work")
        commands = "".join(text for kind, text in blocks if kind == "sh")
        printed = self.shell("set -e\n" + commands.replace("grade", "grade --no-sandbox"))
        self.assertRegex(printed, r"(?s)0 failed.*wrote handout2.zip.*ann +30 .*wrote split.zip")


class Lessons(unittest.TestCase):
    maxDiff = None

    def lessons(self):
        """Ours, and not the folders that a user has started with `new`."""
        for page in CHINESE:
            if page.parent.parent == TESTDATA:
                yield page.parent, page.with_name("README.md").read_text("utf-8")

    def test_links_lead_somewhere(self):
        for page in ENGLISH + CHINESE:
            prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", prose):
                with self.subTest(page=page.parent.name, target=target):
                    text = (page.parent / (target or page.name)).read_text("utf-8").lower()
                    self.assertIn(f"# {anchor.replace('-', ' ')}\n" if anchor else "", text)

    def test_both_languages_hold_the_same_blocks_figures_and_exercises(self):
        def skeleton(page):
            text = page.read_text("utf-8").partition("## Appendix")[0]
            marks = re.findall(
                r"(?m)^#+ |figures/\w+|solutions/[\w/]+|<details>|<!--.*-->", BLOCK.sub("", text)
            )
            return BLOCK.findall(text), marks

        for page in CHINESE:
            with self.subTest(page.parent.name):
                self.assertEqual(
                    skeleton(page), skeleton(page.with_name(page.name.replace(".zh", "")))
                )
                self.assertIn("model-translated", page.read_text("utf-8"))

    def test_the_readme_links_every_program_and_starts_with_the_first_three(self):
        readme = (ROOT / "README.md").read_text("utf-8")
        self.assertEqual(set(re.findall(r"\(src/bin/(\w+)\.rs", readme)), set(shipped_problems()))
        commands = re.findall(r"`cargo run --bin (\w+) < (\S+)`", readme)
        self.assertEqual(
            [name for name, _ in commands], ["lights_out", "sign_triangle", "hero_guess"]
        )
        for name, given in commands:
            answer = (ROOT / given).with_suffix(".out").read_text("utf-8")
            self.assertEqual(output_of(name, (ROOT / given).read_bytes()), answer)

    def test_the_readme_repeats_the_manuals_times(self):
        manual = (ROOT / "scripts/manual/contributor.md").read_text("utf-8")
        measured = dict(re.findall(r"\| `(\w+)` \| [^|]+ \| ([\d.]+ ms)", manual))
        repeated = re.findall(
            r"(\w+)\.rs\) \| ([\d.]+ ms)", (ROOT / "README.md").read_text("utf-8")
        )
        self.assertEqual(dict(repeated), measured)
        self.assertIn("lights_out", measured)

    def test_each_problem_has_a_level_and_says_above_its_statement_how_to_be_judged(self):
        for name in course_order():
            self.assertTrue(level_of(name), name)
            for page in PAGES.values():
                text = (TESTDATA / name / page).read_text("utf-8")
                top = split_at("## ", text)[0]
                self.assertIn(f"`scripts/judge.py practice {name}`", top)
                self.assertCountEqual(re.findall(r"\((http.*?)\)", top), judges_of(name))
                self.assertNotIn("practice", parted(text).statement)

    def test_no_wrapped_line_starts_a_list_and_no_hint_has_a_raw_power(self):
        for page in ENGLISH:
            prose = BLOCK.sub("", page.read_text("utf-8"))
            self.assertNotRegex(prose, r"[^\n]\n1\. ", page)
            self.assertNotRegex(re.sub(r"`.*?`|\$.*?\$", "", "".join(hints_in(prose))), r"\w\^\w")

    def test_the_course_lists_every_lesson(self):
        listed = set(re.findall(r"\((\w+)/README.md", (TESTDATA / "README.md").read_text("utf-8")))
        self.assertEqual(listed, {folder.name for folder, _ in self.lessons()})

    def test_quoted_code_is_the_programs_or_an_accepted_solutions(self):
        for folder, text in self.lessons():
            paths = [source_of(folder.name), *folder.glob("solutions/accepted/*")]
            for kind, code in BLOCK.findall(text):
                if suffix := {"rust": ".rs", "cpp": ".cpp"}.get(kind):
                    source = "".join(p.read_text("utf-8") for p in paths if p.suffix == suffix)
                    functions = re.findall(
                        r"(?ms)^(?:const|type|long long basis\[) ?.*?\n|^\S.*?^}\n", code
                    )
                    self.assertEqual("".join(functions).split(), code.split())
                    for function in functions:
                        quoted = function in source or textwrap.indent(function, "    ") in source
                        self.assertTrue(quoted, f"{folder.name}:\n{function}")

    def plan(self):
        """For each class, the problems that it teaches and those that it sets."""
        table = (TESTDATA / "README.md").read_text("utf-8").partition("## Three weeks")[2]
        rows = re.findall(r"(?m)^\|[^|]*\| \d \|([^|]*)\|(.*)$", table)
        self.assertEqual(len(rows), 6)
        names = program_names()
        return [
            [[w for w in re.findall(r"\w+", cell) if w in names] for cell in row] for row in rows
        ]

    def test_no_lesson_is_taught_before_its_problem_is_handed_in(self):
        taught = set()
        for lessons, homework in self.plan():
            taught.update(lessons)
            self.assertTrue(homework)
            self.assertEqual(taught.intersection(homework), set())

    def test_the_plans_lessons_show_cpp_beside_rust_and_have_a_bug_to_find(self):
        for name in (name for lessons, _ in self.plan() for name in lessons):
            with self.subTest(name):
                text = (TESTDATA / name / "README.md").read_text("utf-8")
                kinds = " ".join(kind for kind, _ in BLOCK.findall(text))
                self.assertIn("cpp rust", kinds)
                self.assertNotIn("rust", kinds.replace("cpp rust", ""))
                self.assertEqual(re.findall(r"/find_the_bug\.(\w+)\)", text), ["cpp", "rs"])
                self.assertRegex(text, r"(?s)## Complexity\n[^#]*O\(")
                self.assertEqual(our_problem(name).margin, 2)

    def test_statements_give_the_real_sample_and_limits(self):
        for folder, text in self.lessons():
            if "### Sample" in text:
                shown = [block for _, block in BLOCK.findall(text.partition("### Sample")[2])[:2]]
                stored = [(folder / f"sample.{end}").read_text("utf-8") for end in ("in", "out")]
                self.assertEqual(shown, stored)
                limits = rules_of(folder.name).limits
                self.assertIn(f"{limits.seconds:g} s of CPU time and {limits.memory_mb:g} MB", text)

    def test_every_figure_is_shown_and_has_its_command(self):
        for folder, text in self.lessons():
            shown = set(re.findall(r"figures/(\w+)\.svg", text))
            self.assertEqual(shown, {command.stem for command in folder.glob("figures/*.sh")})
            self.assertTrue(shown or "## Statement" not in text)

    def test_two_or_three_folded_hints_follow_each_statement(self):
        for name in course_order():
            for page in PAGES.values():
                lesson = (TESTDATA / name / page).read_text("utf-8")
                self.assertRegex(split_at("## ", lesson)[2], "^## (Hints|提示)\n")
                self.assertIn(len(hints_in(lesson)), (2, 3), name)

    def test_a_lesson_ends_with_when_to_use_it_and_problems_for_practice(self):
        largest = {"lights_out_large", "lights_out_fewest", "sign_triangle_fast"}
        for name in {*course_order(), "hero_game"} - largest - follow_ups().keys():
            links = []
            for page in PAGES.values():
                lesson = (TESTDATA / name / page).read_text("utf-8").partition("## Appendix")[0]
                *_, when, practice = split_at("## ", lesson)
                self.assertRegex(when, "^## (When to use it|什么时候用)\n", name)
                listed = re.findall(r"(?m)^\d\. \[.*?\]\((.*?)\)", practice)
                links.append([re.sub(r"\.zh|leetcode\.\w+", "", link) for link in listed])
            self.assertEqual(*links)
            self.assertIn(len(links[0]), (2, 3, 4), name)

    def test_each_follow_up_is_among_its_lessons_problems_for_practice(self):
        self.assertEqual(len(follow_ups()), 7)
        for name, lesson in follow_ups().items():
            for page in PAGES.values():
                self.assertIn(f"(../{name}/{page})", (TESTDATA / lesson / page).read_text("utf-8"))

    def test_pitfalls_are_the_wrong_solutions_with_the_cases_that_they_name(self):
        course = (TESTDATA / "README.md").read_text("utf-8")  # which shows where Python is too slow
        for folder, text in self.lessons():
            listed = dict(re.findall(r"\((solutions/[\w/.]+)\) \| `(\w+)`", text))
            wrong = set(folder.glob("solutions/*/*")) - set(folder.glob("solutions/accepted/*"))
            wrong -= set(folder.glob("solutions/*/find_the_bug.*"))
            wrong -= {path for path in wrong if f"({path.relative_to(TESTDATA)})" in course}
            named = {str(path.relative_to(folder)): named_case(path) for path in wrong}
            self.assertEqual(listed, named)

    def test_the_table_of_counts_is_the_programs(self):
        text = (TESTDATA / "sign_triangle_fast/README.md").read_text("utf-8")
        numbers = BLOCK.search(text.partition("## The counts")[2])[2].split()
        listed = dict(zip(map(int, numbers[::2]), numbers[1::2]))
        widths = range(1, 41 if EVERYTHING else 37)
        counts = output_of("sign_triangle_fast", " ".join(map(str, widths)), "--quiet").split()
        self.assertEqual([listed.get(n, "0") for n in widths], counts)


class Primers(InFolder):
    def check(self, kind, name):
        """Each program prints the next block of text, or its compiler does."""
        for page in PRIMERS:
            blocks = BLOCK.findall(page.read_text("utf-8"))
            for i, (its_kind, code) in enumerate(blocks):
                shown = next((text for after, text in blocks[i:] if after == "text"), None)
                if its_kind == kind and shown:
                    flags = "--data", self.package({"1.in": "", "1.out": shown})
                    is_error = shown.startswith("error")
                    source = self.write(name, code)
                    said = self.judge("test", *flags, "--solution", source, code=int(is_error))
                    self.assertIn(shown.strip() if is_error else "1 passed", said)

    def test_the_rust_prints_what_is_shown(self):
        self.check("rust", "a.rs")

    @needs("cpp")
    def test_the_cpp_prints_what_is_shown(self):
        self.check("cpp", "a.cpp")
