"""A failure shows its input, its message and its line."""

import re

from support import InFolder, needs, slow

RUST = "fn main() {{\n    let n = std::env::args().count() as u8;\n    {}\n}}"


class Explained(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/a.in", "1 2\n")
        self.write("data/a.out", "3\n")

    def failure(self, name, code, *flags, env=None):
        self.write(name, code)
        flags += ("--data", "data", "--solution", name, "--time-limit", "60")
        return self.judge("test", *flags, code=1, env=env)

    def test_a_long_input_is_named_by_a_path_that_lasts(self):
        long = "7\n" * 99
        self.write_zip("p.zip", {"a.in": long, "a.out": ""})
        self.write("stored/a.in", long)
        self.write("stored/a.out", "")
        self.write("made/problem.ini", "[problem]\noracle = o.py\n[generated]\na = make")
        self.write("made/o.py", f"def make(_): return {long!r}\ndef solve(_): return ''")
        for data in ("stored", "made", "p.zip"):
            out = self.judge("test", "--data", data, "--command", "echo 1", code=1)
            self.assertEqual((self.folder / re.search("input: (.*)", out)[1]).read_text(), long)

    def test_a_panic_is_not_scrolled_away_by_its_backtrace(self):
        deed = 'assert!(n == 9, "n is {}", n);'
        out = self.failure("my.rs", RUST.format(deed), env={"RUST_BACKTRACE": "full"})
        self.assertIn(f"stderr: n is 1\n    my.rs, line 3: {deed}\n", out)

    def test_an_exception_in_a_library_names_the_students_line(self):
        out = self.failure("my.py", "import json\n\njson.loads('x')")
        self.assertRegex(out, r"JSONDecodeError: .*\n    my.py, line 3: json.loads")

    @needs("java")
    @needs("javascript")
    @slow
    def test_java_and_javascript(self):
        java = 'class A { public static void main(String[] a) {\nInteger.parseInt("x"); } }'
        self.assertRegex(
            self.failure("my.java", java), r"NumberFormatE.*\n    my.java, line 2: Int"
        )
        self.assertRegex(
            self.failure("my.js", "\nnull.x"), r"TypeError.*\n    my.js, line 2: null.x"
        )
        asserting = java.replace('Integer.parseInt("x")', "assert a.length > 0")
        self.assertIn("AssertionError", self.failure("my.java", asserting, "--debug"))

    def test_debug_finds_rusts_overflow_even_inside_the_library(self):
        deed = 'println!("{}", [n, 255].iter().sum::<u8>());'
        self.assertIn("a  WA", self.failure("my.rs", RUST.format(deed)))
        self.assertIn(
            f"overflow\n    my.rs, line 3: {deed}",
            self.failure("my.rs", RUST.format(deed), "--debug"),
        )

    @needs("cpp")
    @slow
    def test_debug_checks_containers_and_pointers(self):
        for deed, said in {
            "v[3] = 1;": "out-of-bounds index 3",
            "v.data()[2] = 1;": "heap-buffer-overflow",
        }.items():
            code = f"#include <vector>\nint main() {{ std::vector<int> v(2);\n{deed}\n}}"
            self.assertRegex(
                self.failure("my.cpp", code, "--debug"), rf"(?s){said}.*my.cpp, line 3: v"
            )

    @slow
    def test_debug_relaxes_the_limits(self):
        self.write(
            "my.py", "import time\nwhile time.process_time() < 0.3: b'x' * (30 << 20)\nprint(3)"
        )
        limits = ("--time-limit", "0.2", "--memory-limit", "25")
        self.judge("test", "--data", "data", "--solution", "my.py", *limits, "--debug", code=0)

    @needs("cpp")
    def test_hints(self):
        self.assertIn(
            "--command target/release", self.failure("my.rs", "use proconio::input; fn main() {}")
        )
        self.assertRegex(self.failure("my.py", "input('Enter n')"), "hint: Print no prompt")
        code = '#include <atcoder/all>\nint main() { puts("4"); }'
        self.assertIn("into scripts/include", self.failure("my.cpp", code))
        self.write("headers/atcoder/all", "#include <atcoder/one>")
        self.write("headers/atcoder/one", '#include "atcoder/two.hpp"')
        self.write("headers/atcoder/two.hpp", "#include <cstdio>")
        self.assertIn("a  WA", self.failure("my.cpp", code, env={"JUDGE_INCLUDE": "headers"}))

    def test_a_blocked_bubblewrap_gets_its_remedy(self):
        self.write(
            "bin/bwrap", "#!/bin/sh\necho 'setting up uid map: Permission denied' >&2; exit 1"
        ).chmod(0o755)
        flags = ("--data", "data", "--solution", "my.py", "--sandbox")
        self.assertIn("apparmor_parser", self.judge("test", *flags, code=2, env={"PATH": "bin"}))
