"""Each command that a page shows runs in a copy of the project, and must print what is shown."""

import os
import re
import shutil
import subprocess
import unittest

from judging.paths import ROOT, TESTDATA, cache_folder, problem_names
from support import EVERYTHING, output_of, program

COPY = ROOT / "target" / "pages"
PAGES = [ROOT / "README.md", *sorted(TESTDATA.glob("*/README.md")), ROOT / "scripts/README.md"]
CONSOLE = re.compile(r"(?ms)^```console\n(.*?)^```$")
MEASUREMENT = re.compile(r" +\d+\.\d+ s +\d+\.\d MB")


def fresh_copy():
    """Keeps only what was built, so that a second run is quick."""
    (COPY / "target").mkdir(parents=True, exist_ok=True)
    for entry in COPY.iterdir():
        if entry.name != "target":
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    for name in ("src", "scripts", "testdata"):
        shutil.copytree(ROOT / name, COPY / name)
    for name in ("Cargo.toml", "Cargo.lock", "README.md"):
        shutil.copy2(ROOT / name, COPY / name)
    (COPY / "installed/bin").mkdir(parents=True)
    for name in problem_names():
        (COPY / "installed/bin" / name).symlink_to(program(name))
    (COPY / "target/judge").unlink(missing_ok=True)
    (COPY / "target/judge").symlink_to(cache_folder("programs").parent)


def shell(command):
    installed = COPY / "installed"
    env = {
        **os.environ,
        "CARGO_INSTALL_ROOT": str(COPY / "installed by cargo"),
        "CARGO_TARGET_DIR": str(COPY / "target"),
        "PATH": f"{installed / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": "",
    }
    return subprocess.run(
        ["sh", "-c", f"exec 2>&1; {command}"],
        cwd=COPY,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        timeout=900,
    ).stdout


class Pages(unittest.TestCase):
    maxDiff = None

    def test_commands_print_what_is_shown(self):
        fresh_copy()
        for page in PAGES:
            for block in CONSOLE.findall(page.read_text("utf-8")):
                if not EVERYTHING and re.search(r"\| parallel |\$ cargo ", block):
                    continue  # left to CI: one needs more than Rust and Python, the other is slow
                for step in re.split(r"(?m)^\$ ", block)[1:]:
                    command, _, shown = step.partition("\n")
                    with self.subTest(page=page.parent.name, command=command):
                        printed = shell(command)
                        self.assertEqual(MEASUREMENT.sub("", printed), MEASUREMENT.sub("", shown))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in re.findall(
                r"\]\((?!http)([^)#]+)#?(.*?)\)", page.read_text("utf-8")
            ):
                with self.subTest(page=page.parent.name, target=target):
                    text = (page.parent / target).read_text("utf-8").lower()
                    self.assertIn(f"# {anchor.replace('-', ' ')}\n" if anchor else "", text)

    def test_the_cases_that_pitfalls_name_exist(self):
        for name in problem_names():
            text = (TESTDATA / name / "README.md").read_text("utf-8")
            ini = (TESTDATA / name / "problem.ini").read_text("utf-8")
            for case, other in re.findall(r"\| `([a-z]\w+)`(?: of \[(\w+)\])?[^|]*\|\n", text):
                stored = any((TESTDATA / (other or name)).rglob(f"{case}.in"))
                self.assertTrue(stored or f"\n{case} =" in ini or case[:5] == "live_", case)

    def test_the_table_of_counts_is_the_programs(self):
        text = (TESTDATA / "sign_triangle_fast/README.md").read_text("utf-8")
        listed = {int(n): count for n, count in re.findall(r"\| (\d+) \| (\d+) ", text)}
        widths = range(1, 41 if EVERYTHING else 37)
        counts = output_of("sign_triangle_fast", " ".join(map(str, widths)), "--quiet").split()
        self.assertEqual([listed.get(n, "0") for n in widths], counts)
