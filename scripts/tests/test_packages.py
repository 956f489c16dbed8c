"""Other judges' packages are judged by their own rules, or refused by name."""

import json
import re
from contextlib import suppress
from random import Random
from unittest.mock import patch

from judging.build.programs import command_program
from judging.load import archive
from judging.load.packages import icpc
from judging.load.packages.yaml import read_yaml
from judging.verdicts import JudgeError
from support import InFolder, needs

ICPC_DATA = {"data/secret/g/1.in": "x\n", "data/secret/g/1.ans": "Yes 1.0\n"}
ICPC = {"problem.yaml": "", ".timelimit": "60", **ICPC_DATA}
HYDRO = {"problem.yaml": "title: x", "testdata/a1.in": "x\n", "testdata/a1.out": "Yes 1.0\n"}
MODERN = "problem_format_version: 2025-09\n"


class Yaml(InFolder):
    def read(self, text):
        return read_yaml(self.write("settings.yaml", text))

    def test_the_plain_part(self):
        text = """\ufeff---\r
name: It's "x" # a remark
url: http://a.b/c#d
'odd key': 'it''s # here'
text: |
  one: [

  two
list:
- a
-   k: 1
    j: [1, {a: b c}, "d,"]
- - x
long: over
  two lines
wide: [1,
  2,
]
nested:
  deep:
    - 1
empty:
"""
        wanted = {
            "name": 'It\'s "x"',
            "url": "http://a.b/c#d",
            "odd key": "it's # here",
            "text": "one: [\n\ntwo",
            "list": ["a", {"k": "1", "j": ["1", {"a": "b c"}, "d,"]}, ["x"]],
            "long": "over two lines",
            "wide": ["1", "2"],
            "nested": {"deep": ["1"]},
        }
        self.assertEqual(self.read(text), wanted)

    def test_what_is_not_certain_is_refused_with_its_line(self):
        for text in (
            "b: &x 1",
            "b: *x",
            "b: !!str 1",
            "a: 2",
            "  b: 1",
            "\tb: 1",
            "b: [1,",
            "b: c: d",
            "---",
            "<<: {}",
            "- x",
            'b: "x',
        ):
            with self.subTest(text), self.assertRaisesRegex(JudgeError, "line 2: "):
                self.read(f"a: 1\n{text}\n")

    def test_json_reads_as_itself_and_noise_never_crashes(self):
        rng = Random(1)

        def value(depth):
            if depth and rng.random() < 0.6:
                items = [value(depth - 1) for _ in range(rng.randrange(3))]
                return rng.choice([items, {f"k{i}": item for i, item in enumerate(items)}])
            return "".join(rng.choices("a :,#'\"[}\\题", k=3))

        for _ in range(300):
            document = {"top": value(3)}
            self.assertEqual(self.read(json.dumps(document)), document)
            with suppress(JudgeError):
                self.assertIsInstance(
                    self.read("".join(rng.choices("a: -\n[]{},'\"#|", k=12))), dict
                )


class Packages(InFolder):
    def case(self, files):
        return self.suite(files).cases[0]

    def accepts(self, files, *outputs):
        trial = self.case(files)
        return [trial.check(self.write("output", text)).passed for text in outputs]

    def test_icpcs_default_validator(self):
        outputs = "Yes 1.0\n", "yes\n1.0", "yes 1.0\n", "Yes 1.05\n"
        for settings, accepted in [
            ({}, [True, True, True, False]),
            ({"problem.yaml": "validator_flags: case_sensitive"}, [True, False, False, False]),
            (
                {"data/testdata.yaml": "output_validator_flags: space_change_sensitive"},
                [True, False, True, False],
            ),
            (
                {"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, .1]"},
                [True] * 4,
            ),
            (
                {
                    "data/secret/g/1.yaml": "output_validator_args:\n"
                    "- float_relative_tolerance\n- 0.01"
                },
                [True, True, True, False],
            ),
        ]:
            self.assertEqual(self.accepts({**ICPC, **settings}, *outputs), accepted, settings)

    def test_icpcs_own_validators_must_all_accept(self):
        validator = "import sys; sys.exit(42 if sys.argv[4] in input()[{}] else 43)"
        files = {**ICPC, "problem.yaml": "validation: custom\nvalidator_flags: y"}
        files |= {f"output_validators/v{i}/v.py": validator.format(i) for i in (0, 1)}
        self.assertEqual(self.accepts(files, "yy", "yn", "ny"), [True, False, False])
        with self.assertRaisesRegex(JudgeError, "exit code 0"):
            self.accepts({**ICPC, "problem.yaml": MODERN, "output_validator/v.py": ""}, "")

    def test_limits(self):
        listed = "memory: 1g\nsubtasks:\n- time: 1.5s\n  cases:\n  - {input: a1.in, output: a1.out}"
        for files, seconds, megabytes in [
            (ICPC, 60, 2048),
            ({**ICPC, "problem.yaml": MODERN + "limits: {time_limit: 3, memory: 99}"}, 3, 99),
            ({**ICPC_DATA, "domjudge-problem.ini": "timelimit='4'"}, 4, 2048),
            (HYDRO, 1, 256),
            ({**HYDRO, "testdata/config.ini": "1\r\na1.in|a1.out|3|100|65536"}, 3, 64),
            ({**HYDRO, "testdata/config.yaml": "subtasks: [{id: 1, time: 4s}]"}, 4, 256),
            ({"1.in": "", "1.out": "", "config.yml": "1.out: {timeLimit: 3000}"}, 3, 128),
            ({**HYDRO, "testdata/config.yaml": "time: 500\nmemory: 64MB"}, 0.5, 64),
            ({**HYDRO, "testdata/config.yaml": listed}, 1.5, 1024),
            (
                {
                    "1.in": "",
                    "1.out": "",
                    "config.yml": "1.in:\n  timeLimit: 2000\n  memoryLimit: 2048",
                },
                2,
                2,
            ),
            (
                {"in/a.in": "", "out/a.out": "", "gen/b.in": "", "info.toml": "timelimit = 7.0"},
                7,
                1024,
            ),
        ]:
            limits = self.case(files).limits
            self.assertEqual((limits.seconds, limits.memory_mb), (seconds, megabytes), files)

    def test_a_time_limit_comes_from_the_accepted_solutions(self):
        files = {name: text for name, text in ICPC.items() if name != ".timelimit"}
        with self.assertRaisesRegex(JudgeError, "--time-limit"):
            self.case(files)
        for folder in ("accepted", "wrong_answer", "time_limit_exceeded"):
            files[f"submissions/{folder}/s.py"] = "print('yes 1.0')"
        modern = MODERN + "limits: {time_multipliers: {ac_to_time_limit: 3}}"
        for settings, factor, folders in [
            ("", 5, ["accepted"]),
            ("limits: {time_multiplier: 7}", 7, ["accepted"]),
            (modern, 3, ["accepted", "wrong_answer"]),
        ]:
            rule = icpc.read(self.package({**files, "problem.yaml": settings})).time_rule
            self.assertEqual(rule.factor, factor)
            self.assertEqual([path.parent.name for path in rule.solutions], folders)
        coarse = {**files, "problem.yaml": MODERN + "limits: {time_resolution: 500}"}
        self.assertEqual(self.case(coarse).limits.seconds, 500)

    def test_luogu_compares_by_lines(self):
        files = {"1.in": "", "1.out": "1 2\n", "config.yml": "1.in: {timeLimit: 1000}"}
        self.assertEqual(self.accepts(files, "1 2 \n\n", "1\n2\n"), [True, False])

    def test_hydros_checker_finds_its_extra_files_and_gives_points(self):
        config = "checker_type: testlib\nchecker: c.py\njudge_extra_files: [said.txt]"
        checker = "import sys; sys.stderr.write(open('said.txt').read()); sys.exit(7)"
        files = {**HYDRO, "testdata/config.yaml": config, "testdata/c.py": checker}
        for said, credit in [
            ("points 1 x", 1),
            ("points 100", 1),
            ("points 0.25", 0.25),
            ("partially correct (40) x", 0.4),
            ("wrong answer points 1", 0),
        ]:
            result = self.case({**files, "testdata/said.txt": said}).check(self.write("output", ""))
            self.assertEqual((result.credit, result.passed), (credit, credit == 1), said)

    def test_from_2025_on_stderr_counts_as_output(self):
        for version, verdict in (("", "AC"), (MODERN, "OLE")):
            trial = self.case({**ICPC, "problem.yaml": version + "limits: {output: 0.1}"})
            noisy = command_program("seq 99999 >&2; echo yes 1.0")
            self.assertEqual(trial.judge(noisy, self.folder).verdict, verdict)

    def test_what_is_not_followed_is_named_in_a_note(self):
        plain = {"1.in": "", "1.out": ""}
        unread = "problem.conf data.yml task.yaml problem.xml config.ini spj.cpp checker.cpp"
        for base, name, text, named in [
            *((plain, name, "x", f"{name} is not followed") for name in unread.split()),
            (plain, "problem.ini", "[problem]\ntolerance = 1", "tolerance of 1"),
            ({**plain, "problem.ini": ""}, "config.yaml", "time: 1s", "config.yaml"),
            ({**plain, "checker.cpp": ""}, "config.yaml", "time: 1s", "checker.cpp"),
            (plain, "config.yml", "2.in: {timeLimit: 5}", "2.in"),
            (HYDRO, "testdata/config.yaml", "langs: [cc]", "langs"),
            (HYDRO, "testdata/config.yaml", "checker: wcmp", "checker"),
            (ICPC, "problem.yaml", "type: scoring\ngrading: {objective: min}", "points"),
            (ICPC, "data/secret/testdata.yaml", "accept_score: 5", "points"),
            (ICPC, "problem.yaml", "limits:\n  code: 1\nlanguages: c", "code, languages"),
            (ICPC, "output_validators/v.cpp", "", "output_validators/v.cpp"),
        ]:
            with self.subTest(name, text=text):
                suite = self.suite({**base, name: text})
                self.assertEqual((len(suite.cases), len(suite.notes)), (1, 1), suite.notes)
                self.assertIn(named, suite.notes[0])
        checked = {
            **plain,
            "checker.py": "def check(*_): pass",
            "problem.ini": "[problem]\nchecker = checker.py",
        }
        for files in (ICPC, HYDRO, checked):
            self.assertEqual(self.suite(files).notes, [])

    def test_hydros_checkers(self):
        outputs = "Yes 1.0\r\n", "Yes 1.0 \n\n", "Yes\n1.00001"
        files = {**HYDRO, "testdata/ok.py": "import sys; sys.exit('ok then')"}
        files["testdata/terse.py"] = "import sys; print('ok', file=sys.stderr)"
        files["testdata/spj.py"] = "import sys; sys.exit(len(open(sys.argv[3]).read()) > 9)"
        for config, accepted in [
            ("", [True, True, False]),
            ("checker_type: strict", [True, False, False]),
            ("checker_type: testlib\nchecker: rcmp4", [True] * 3),
            ("checker_type: testlib\nchecker: {file: ok.py, lang: py}", [True] * 3),
            ("checker_type: testlib\nchecker: terse.py", [False] * 3),
            ("checker_type: hustoj\nchecker: spj.py", [True, False, False]),
        ]:
            self.assertEqual(
                self.accepts({**files, "testdata/config.yaml": config}, *outputs), accepted, config
            )

    @needs("cpp")
    def test_library_checkers_checker_finds_the_common_header(self):
        self.write("common/testlib.h", "#define CODE 1")
        for name, text in {
            "in/a.in": "",
            "out/a.out": "",
            "checker.cpp": '#include "testlib.h"\nint main() { return CODE; }',
        }.items():
            self.write(f"math/sum/{name}", text)
        self.assertIn(
            "rejects", self.judge("test", "--data", "math/sum", "--command", "true", code=1)
        )

    def test_what_could_change_a_verdict_is_refused_by_name(self):
        for base, name, text, named in [
            (ICPC, "domjudge-problem.ini", "special_compare=float", "special_compare"),
            (ICPC, "domjudge-problem.ini", "special_run = 'x'", "special_run"),
            (ICPC, "problem.yaml", MODERN + "type: [interactive, multi-pass]", "multi-pass"),
            (ICPC, "problem.yaml", "validator_flags: roughly", "roughly"),
            (ICPC, "problem.yaml", "validation: custom", "output validator"),
            (ICPC, "data/secret/g/1.yaml", "args: [-x]", "args"),
            (ICPC, "data/secret/2.ans", "", "2.ans"),
            (ICPC, "include/cpp/x.h", "", "include"),
            (HYDRO, "testdata/config.yaml", "checker_type: lemon", "lemon"),
            (HYDRO, "testdata/config.yaml", "type: submit_answer", "submit_answer"),
            (HYDRO, "testdata/config.yaml", "time_limit_rate: {py: 2}", "time_limit_rate"),
            (HYDRO, "testdata/config.yaml", "time: soon", "soon"),
            (HYDRO, "testdata/config.yaml", "cases: [{input: ../a1.in}]", "not beside"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(JudgeError, re.escape(named)):
                self.case({**base, name: text})

    def test_zips(self):
        flags = ("test", "--data", "p.zip", "--command", "echo yes 1.0")
        self.write_zip("p.zip", {f"wrapped/{name}": text for name, text in ICPC.items()})
        self.assertIn("secret/g/1  AC", self.judge(*flags, code=0))
        for name in ("../a.in", "/tmp/a.in", "x\\..\\..\\a.in", "C:\\a.in"):
            self.write_zip("p.zip", {name: ""})
            self.assertIn("leads outside", self.judge(*flags, code=2))
        self.write_zip("p.zip", {"a.in": "x" * 99})
        with (
            patch.object(archive, "LARGEST_UNPACKED", 98),
            self.assertRaisesRegex(JudgeError, "unpacks to"),
        ):
            archive.opened(self.folder / "p.zip", self.folder)
        self.write("p.zip", "no zip")
        self.assertIn("cannot unpack", self.judge(*flags, code=2))
