"""The input contract, held against every program that has the reader."""

import os
import re
import select
import socket
import subprocess
import sys
import unittest
from itertools import product
from pathlib import Path
from random import Random

from judging.commands.check import has_block
from judging.judge.generated import generated_case
from judging.load.problems import our_problem
from judging.paths import TESTDATA, program_names, source_of
from support import EVERYTHING, HANG_GUARD, execute, program, rules_of, slow, within

READERS = [name for name in program_names() if has_block(source_of(name)) or name == "draw"]
# These need each row within one line.
BY_LINES = ("draw", "xor_system", "lights_out_large")
WITH_OPTIONS = (
    *("lights_out", "sign_triangle", "hero_guess", "fliptile", "switches"),
    *("draw", "lights_out_fewest", "sign_triangle_fast"),
)
# The programs that read grids, and the lines of their samples that are rows of bits.
GRIDS = {
    "lights_out_simple": range(5),
    "lights_out": range(1, 6),
    "draw": range(3),
    "fliptile": range(1, 4),
    "switches": (2, 3),
    "xor_system": range(1, 5),
    "binary_table": range(1, 4),
    "lights_out_large": (1, 2),
    "lights_out_fewest": (1, 2),
}
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: "\n" + text.replace("\n", " \n\n"),
    "no final newline": str.rstrip,
    "ctrl-z": lambda text: text + "\x1a",
    "no-break spaces": lambda text: text.replace(" ", "\u00a0") + "\u00a0\n",
    "full-width spaces": lambda text: text.replace(" ", "\u3000").replace("\n", "\n\u3000"),
}


def samples():
    for name in READERS:
        case = "edge/dialogue" if name == "secure_password" else "sample"
        given, answer = (TESTDATA / name / f"{case}.{end}" for end in ("in", "out"))
        yield name, given.read_text("utf-8"), answer.read_bytes()


def start(name):
    pipe = subprocess.PIPE
    return subprocess.Popen([program(name)], stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)


class InputContract(unittest.TestCase):
    def test_ordinary_forms_read_like_the_clean_file(self):
        for name, given, answer in samples():
            for form, change in FORMS.items():
                with self.subTest(name, form=form):
                    run = execute(name, change(given))
                    self.assertEqual((run.returncode, run.stdout, run.stderr), (0, answer, b""))

    def test_rows_may_be_packed_spaced_or_separated_by_commas(self):
        for name, given, answer in (sample for sample in samples() if sample[0] in GRIDS):
            lines = given.splitlines()
            for gap in ("", " ", ",", ", "):
                for row in GRIDS[name]:
                    lines[row] = gap.join(re.findall("[01]", lines[row]))
                for end in ("\n", "\r"):
                    with self.subTest(name, gap=gap, end=end):
                        run = execute(name, end.join(lines))
                        self.assertEqual((run.stdout, run.stderr), (answer, b""))
                row = GRIDS[name][-1]
                for damaged in (lines[row] + "11", lines[row][:-1] + "2"):
                    text = "\r\n".join([*lines[:row], damaged, *lines[row + 1 :]])
                    with self.subTest(name, damaged=damaged):
                        said = execute(name, text).stderr
                        self.assertRegex(said, rb"^error: line \d+:")
                self.assertIn(f"error: line {row + 1}:".encode(), said)

    def test_a_value_too_few_or_too_many_is_never_answered(self):
        for name, given, _ in (sample for sample in samples() if sample[0] in GRIDS):
            lines = given.splitlines()
            # The first row of a picture sets its width.
            rows = GRIDS[name][1:] if name == "draw" else GRIDS[name]
            for row, gap, end in product(rows, ("", " ", ","), ("\n", "\r")):
                bits = re.findall("[01]", lines[row])
                for damaged in (bits[:-1], [*bits, "1"]):
                    text = end.join([*lines[:row], gap.join(damaged), *lines[row + 1 :], ""])
                    with self.subTest(name, text=text):
                        run = execute(name, text)
                        self.assertEqual((run.returncode, run.stdout), (2, b""))
                        self.assertRegex(run.stderr, rb"^error: line \d+:")

    def test_lines_may_break_anywhere(self):
        rng = Random(1)
        for name, given, answer in (sample for sample in samples() if sample[0] not in BY_LINES):
            lines = given.splitlines()
            for row in GRIDS.get(name, ()):
                lines[row] = " ".join(re.findall("[01]", lines[row]))
            words = " ".join(lines).split()
            for share in (0, 0.1, 0.3, 0.5, 0.7, 1):
                text = "".join(word + " \n"[rng.random() < share] for word in words)
                with self.subTest(name, text=text):
                    run = execute(name, text)
                    self.assertEqual((run.stdout, run.stderr), (answer, b""))

    def test_a_board_without_a_count_is_sent_to_lights_out_simple(self):
        for first_row, gap in product(range(64), ("", " ", ",")):
            board = gap.join(f"{first_row:06b}") + "\n" + (gap.join("010000") + "\n") * 4
            run = execute("lights_out", board)
            self.assertEqual((run.returncode, run.stdout), (2, b""), board)
            self.assertRegex(run.stderr, rb"^error: line \d: .*lights_out_simple")

    def test_a_state_too_many_or_too_few_is_never_answered(self):
        for states, pairs, later in product(
            ("0 0 0", "0 0 1", "0 0 0 0 0", "0 0 0 0 1", "00 000", "0 00", "00 0"),
            ("", "1 2", "2 1 1 2"),
            ("", "1 0 0 0 0"),
        ):
            given = f"{1 + bool(later)}\n2\n{states}\n{pairs}\n0 0\n{later}\n"
            run = execute("switches", given)
            self.assertEqual((run.returncode, run.stdout), (2, b""), given)

    def test_a_closing_remark_in_another_encoding_is_only_a_warning(self):
        for name, given, answer in (sample for sample in samples() if sample[0] != "draw"):
            with self.subTest(name):
                run = execute(name, given.encode() + "结束\n".encode("gbk"))
                self.assertEqual((run.returncode, run.stdout), (0, answer))
                self.assertIn(b"text follows the last case", run.stderr)

    def test_switches_takes_from_no_case_to_a_million(self):
        for options in ((), ("--trace",)):
            for count, code, answers in ((0, 0, b""), (10**6, 2, b"1\n"), (10**6 + 1, 2, b"")):
                run = execute("switches", f"{count}\n1 0 1 0 0\n", *options)
                self.assertEqual((run.returncode, run.stdout), (code, answers), count)

    def test_a_board_that_is_cut_short_is_an_error(self):
        for name, first_line in product(("lights_out", "lights_out_simple"), ("", "1\n")):
            for rows in range(1, 5):
                run = execute(name, first_line + "0 1 1 0 1 0\n" * rows)
                self.assertEqual((run.returncode, run.stdout), (2, b""), (name, first_line, rows))
        # Its 30 values would be a whole board, if the count were taken for a light.
        run = execute("lights_out", "1\n" + "0 1 1 0 1 0\n" * 4 + "0 1 1 0 1\n")
        self.assertEqual((run.returncode, run.stdout), (2, b""))

    def test_a_thousands_separator_is_an_error(self):
        for name, given in [
            ("xor_pyramid", "2\n1,234 5"),
            ("xor_system", "1,024 1"),
            ("fliptile", "1,1\n1"),
        ]:
            self.assertRegex(execute(name, given).stderr, rb'^error: line \d: .* found "1,')

    def test_errors_name_their_line_with_any_line_ends(self):
        for name, given in (("xor_pyramid", "2\n\n1\nx\n"), ("xor_system", "1 1\n\n1\nx\n")):
            for end in ("\n", "\r\n"):
                run = execute(name, given.replace("\n", end))
                self.assertRegex(run.stderr, b"^error: line 4: ")

    def test_only_a_program_with_options_looks_at_its_arguments(self):
        for name, given, answer in samples():
            run = execute(name, given, "--help")
            with self.subTest(name):
                if name in WITH_OPTIONS:
                    self.assertEqual((run.returncode, run.stderr), (0, b""))
                    self.assertIn(f"usage: {name}".encode(), run.stdout)
                else:
                    self.assertEqual((run.returncode, run.stdout, run.stderr), (0, answer, b""))
        for name, given, answer in samples():
            if name in WITH_OPTIONS[:5]:
                run = execute(name, given, "-DONLINE_JUDGE")
                self.assertEqual((run.stdout, run.stderr[:8]), (answer, b"warning:"))

    def test_other_encodings_are_refused(self):
        for name, given, _ in samples():
            for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32"):
                with self.subTest(name, encoding=encoding):
                    run = execute(name, given.encode(encoding))
                    self.assertEqual((run.returncode, run.stdout), (2, b""))
                    self.assertRegex(run.stderr, rb"^error: line \d+: ")

    def test_damaged_input_never_panics(self):
        rng = Random(1)
        junk = [b"", b"-1", b"x", b"0", b"\n", b"\xff", b"9" * 30, "熄".encode() * 30]
        for name, given, _ in samples():
            # sign_triangle_hdu searches for a tenth of a second.
            for _ in range(30 if EVERYTHING or name != "sign_triangle_hdu" else 3):
                data = bytearray(given.encode())
                at = rng.randrange(len(data))
                data[at : at + rng.choice([1, 2, 99])] = b" " + rng.choice(junk) + b" "
                with self.subTest(name, data=data):
                    run = execute(name, bytes(data))
                    wanted = rb"\Aerror: line \d+: .{1,200}\n\Z"
                    if run.returncode == 0:
                        wanted = rb"\A(warning: .*\n)?\Z"
                    self.assertIn(run.returncode, (0, 2))
                    self.assertRegex(run.stderr, wanted)

    @unittest.skipUnless(sys.platform == "linux", "needs a limit on the address space")
    def test_a_huge_line_is_refused_within_the_memory_limit(self):
        lines = [b"2" * (40 << 20), b"\xff" * (8 << 20), "\u3000".encode() + b"1" * (23 << 20)]
        for name, given, _ in samples():
            first_line = given.partition("\n")[0] if "\n" in given.strip() else ""
            limit = rules_of(name).limits.memory_mb
            tried = lines if EVERYTHING or limit <= 64 else lines[:1]
            for start, line in product({"", first_line}, tried):
                with self.subTest(name, start=start, line=line[:4]):
                    run = within(limit, program(name), start.encode() + b"\n" + line)
                    self.assertEqual(run.returncode, 2)
                    self.assertRegex(run.stderr, rb"^error: line \d+: ")

    @slow
    def test_a_million_boards_fit_in_the_memory_limit(self):
        run = within(64, program("lights_out"), b"1000000\n" + (b"0" * 30 + b"\n") * 10**6)
        self.assertEqual((run.returncode, run.stdout.count(b"PUZZLE")), (0, 10**6))

    @slow
    def test_every_case_fits_in_its_limit_as_address_space(self):
        for name in READERS:
            problem = our_problem(name)
            generated = [generated_case(recipe).given for recipe in problem.recipes]
            for given in [*TESTDATA.glob(f"{name}/*.in"), *generated]:
                if not problem.rules.interactor and not given.with_suffix(".args").exists():
                    with self.subTest(name, given=given.name):
                        limit = problem.rules.limits.memory_mb
                        run = within(limit, program(name), given.read_bytes())
                        self.assertEqual((run.returncode, run.stderr), (0, b""))

    def test_nobody_waits_for_input_after_the_last_case(self):
        for name, given, answer in (sample for sample in samples() if sample[0] != "draw"):
            with self.subTest(name), start(name) as child:
                child.stdin.write(given.encode())
                self.assertEqual(child.wait(HANG_GUARD), 0)
                self.assertEqual(child.stdout.read(), answer)

    def test_a_closed_pipe_is_a_quiet_exit(self):
        for name, given, _ in samples():
            with self.subTest(name), start(name) as child:
                child.stdout.close()
                child.stdin.write(given.encode())
                child.stdin.close()
                self.assertEqual((child.wait(HANG_GUARD), child.stderr.read()), (0, b""))

    @unittest.skipUnless(Path("/dev/full").exists(), "needs /dev/full")
    def test_a_full_disk_is_an_error(self):
        for name, given, _ in samples():
            with self.subTest(name), open("/dev/full", "wb") as full:
                argv, data = [program(name)], given.encode()
                run = subprocess.run(argv, input=data, stdout=full, stderr=subprocess.PIPE)
                self.assertEqual(run.returncode, 2)
                self.assertRegex(run.stderr, b"^error: No space left")

    @unittest.skipUnless(Path("/dev/stdin").exists(), "needs /dev/stdin")
    def test_games_from_a_file_are_answered_in_one_write(self):
        sample = TESTDATA / "hero_guess/sample.in"
        ours, theirs = socket.socketpair(type=socket.SOCK_DGRAM)  # which keeps writes apart
        with ours, theirs, sample.open() as given:
            subprocess.run([program("hero_guess")], stdin=given, stdout=theirs, timeout=HANG_GUARD)
            self.assertEqual(ours.recv(1 << 16), sample.with_suffix(".out").read_bytes())

    def test_output_comes_before_any_wait(self):
        for name, given, lines in [
            ("sign_triangle", "7\n", 1),
            ("hero_guess", "1 5\n", 4),
            ("hero_guess", "1 5\n\n\u3000\r\n", 4),
            ("hero_guess", "1 5\n2", 4),
            ("hero_guess", "2 5 1 1 1\n", 11),
        ]:
            with self.subTest(name, given=given), start(name) as child:
                child.stdin.write(given.encode())
                heard = b""
                while heard.count(b"\n") < lines and child.poll() is None:
                    self.assertTrue(select.select([child.stdout], [], [], HANG_GUARD)[0])
                    heard += os.read(child.stdout.fileno(), 1 << 16)
                child.kill()
                self.assertEqual(heard.count(b"\n"), lines)
