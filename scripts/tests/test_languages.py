"""Each language is built and run as a judge would, with its real compiler."""

import os
from unittest.mock import patch

from judging.build.dependencies import reads_only_its_own
from judging.build.languages import languages_of
from judging.build.programs import build
from judging.build.sources import Sources
from judging.encoding import source_text
from judging.paths import TESTDATA
from support import InFolder, needs, needs_program, slow

# Each needs about 20 MB of stack, and prints 3 only if it was built as on a judge.
DEEP_RUST = """// 注释
fn deep(n: u64) -> u64 {
    let frame = [n; 128];
    if n == 0 { return 0; }
    deep(n - 1) + unsafe { std::ptr::read_volatile(&frame) }[n as usize % 128] % 2
}
fn main() {
    let judged = cfg!(ONLINE_JUDGE) && !cfg!(debug_assertions);
    println!("{}", deep(20_000) / 5_000 + judged as u64);
}
"""
DEEP_C = """// 注释
#include <stdio.h>
int deep(int n) {
    volatile char frame[1024];
    frame[0] = 1;
    if (n == 0) return 0;
    int below = deep(n - 1);
    return below + frame[0];
}
int main() {
#if defined(ONLINE_JUDGE) && defined(__OPTIMIZE__)
    printf("%d\\n", deep(30000) / 10000);
#endif
}
"""
DEEP_JAVA = """package homework; // 注释: public class Decoy {
class Helper { public class Inner {} }
public final class 作业 {
    static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
    public static void main(String[] args) {
        if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(deep(300000) / 100000);
    }
}
"""
DEEP_JS = "// 注释\nconst deep = n => n && deep(n - 1) + 1;\nconsole.log(deep(300000) / 100000);\n"


class Built(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/a.in", "1 2\n")
        self.write("data/a.out", "3\n")
        self.write("data/problem.ini", "[problem]\ntime_limit = 60\n")

    def submit(self, name, content, code=0, env=None):
        self.write(name, content)
        return self.judge("test", "--data", "data", "--solution", name, code=code, env=env)

    def as_people_save_it(self, suffix, text):
        windows = text.replace("\n", "\r\n")
        self.submit(f"张三 作业{suffix.upper()}", windows.encode("gbk"))
        self.submit(f"张三 作业{suffix}", windows.encode("utf-8-sig"))

    def refused(self, name, content, message):
        out = self.submit(name, content, code=1)
        self.assertRegex(out, rf"(?s)\ACE\n.*{message}.*0 passed, 1 failed")
        self.assertNotIn("\x1b", out)


class Rust(Built):
    def test_as_on_a_judge(self):
        self.as_people_save_it(".rs", DEEP_RUST)
        self.refused("my.rs", "fn main() { oops } // \x1b[2J", "cannot find value `oops`")

    def test_an_older_edition_is_tried_and_named(self):
        out = self.submit("my.rs", 'fn main() { let async = 3; println!("{}", async) }')
        self.assertIn("built with edition 2015", out)

    def test_a_file_is_rebuilt_only_when_it_or_the_compiler_changes(self):
        calls, wrapper = self.folder / "calls", self.folder / "rustc"
        for answer, version, code, builds in (
            (3, 1, 0, 1),
            (3, 1, 0, 1),
            (4, 1, 1, 2),
            (4, 2, 1, 3),
        ):
            script = f'[ $1 = --version ] && echo {version} && exit\necho "$@" >> "{calls}"\n'
            self.write("rustc", f'#!/bin/sh\n{script}exec rustc "$@"\n').chmod(0o755)
            text = f'fn main() {{ println!("{answer}") }}'
            self.submit("my file.rs", text, code, env={"RUSTC": str(wrapper)})
            if builds == 1:
                per_build = calls.read_text().count("my_file.rs")  # an old compiler tries twice
            self.assertEqual(calls.read_text().count("my_file.rs"), builds * per_build)


class OtherLanguages(Built):
    @needs_program("g++")
    def test_cpp_is_built_and_judged(self):
        for solution, code in (("accepted/basis.cpp", 0), ("wrong_answer/find_the_bug.cpp", 1)):
            source = TESTDATA / "xor_basis/solutions" / solution
            self.judge("test", "xor_basis", "--solution", source, "--time-limit", 60, code=code)

    @needs("c")
    def test_c(self):
        self.as_people_save_it(".c", DEEP_C + "int class;\n")
        self.refused("my.c", "int main() { return oops; }", "oops")

    @needs("cpp")
    def test_cpp(self):
        self.as_people_save_it(".cpp", DEEP_C)
        self.submit("my.C", DEEP_C + "class Point {};\n")
        self.assertIn("gnu++20", self.submit("my.cc", DEEP_C + "consteval int one() { return 1; }"))
        self.refused("my.cpp", "int main() { return oops; }", "oops")

    def test_python(self):
        self.as_people_save_it(".py", "# 注释\nprint(len('一二三'))\n")
        self.submit("random.py", "# coding: gbk\nimport random\nprint(len('一二三'))".encode("gbk"))
        self.refused("my.py", "print 3", "SyntaxError")

    @needs("java")
    def test_java(self):
        self.as_people_save_it(".java", DEEP_JAVA)
        self.submit(
            "x.java", "class Sum { public static void main(String[] a) { System.out.println(3); } }"
        )
        self.refused("Main.java", "class Main { oops }", "error")

    @needs("java")
    def test_javas_own_memory_is_not_charged(self):
        self.write("data/problem.ini", "[problem]\ntime_limit = 60\nmemory_limit = 16\n")
        self.submit(
            "A.java", "class A { public static void main(String[] a) { System.out.println(3); } }"
        )

    @needs("java")
    @needs("javascript")
    @slow
    def test_a_collected_language_can_use_its_memory_limit_and_no_more(self):
        java = "class A {{ public static void main(String[] x) {{ int[] a = new int[{} << 18];"
        java += " java.util.Arrays.fill(a, 3); System.out.println(a[7]); }} }}"
        self.submit("A.java", java.format(250))
        self.assertIn("a  MLE", self.submit("A.java", java.format(400), code=1))
        js = "const k = []; for (let i = 0; i < 200; i++) k[i % {}] = Array(300000).fill(i);"
        self.submit("a.js", js.format(10) + "console.log(3)")
        self.assertIn("a  MLE", self.submit("a.js", js.format(200), code=1))

    @needs("javascript")
    def test_javascript(self):
        self.as_people_save_it(".js", DEEP_JS)
        self.submit("my.js", "import fs from 'fs'; console.log(fs.readFileSync(0).length - 1)")
        self.refused("my.js", "console.log(3", "SyntaxError")

    def test_a_missing_compiler_is_named(self):
        self.assertIn("install g++", self.submit("my.cpp", "", 2, env={"CXX": "no-such-compiler"}))
        self.assertIn("--command", self.submit("my.docx", "", 2))

    @slow
    def test_a_language_may_get_more_time(self):
        slow = "import time\nwhile time.process_time() < 0.3: pass\nprint(3)"
        for key, code in (("python", 0), ("java", 1)):
            self.write("data/problem.ini", f"[problem]\ntime_limit = 0.1\ntime_limit.{key} = 60\n")
            self.submit("my.py", slow, code)


class SeveralFiles(Built):
    def project(self, files, code=0):
        """The first file is the program."""
        for name, content in files.items():
            self.write(name, content)
        return self.submit(*next(iter(files.items())), code=code)

    @needs("cpp")
    def test_headers_and_their_sources_but_no_stray_draft(self):
        main = '#include <cstdio>\n#include "..\\inc\\one.h"\n#include "Two.h"\n'
        files = {
            "src/main.cpp": main + 'int main() { printf("%d\\n", ONE + two()); }',
            "inc/one.h": '#include "deep/one.h"',
            "inc/deep/one.h": "#define ONE 1",
            "src/two.h": "int two();",
            "src/draft.cpp": "int two() { oops }",
        }
        self.assertRegex(self.project(files, code=1), r"CE\n.*undefined reference to .two")
        self.project({**files, "src/two.cpp": "int two() { return 2; }"})

    def test_rust_modules(self):
        main = 'mod a; fn main() { println!("{}", a::b::N) }'
        self.project({"main.rs": main, "a.rs": "pub mod b;", "a/b/mod.rs": "pub const N: u8 = 3;"})

    def test_python_modules(self):
        self.project(
            {"my.py": "from lib import n, m\nprint(m.M)", "lib/n.py": "", "lib/m.py": "M = 3"}
        )

    @needs("java")
    def test_java_classes(self):
        main = "class Main { public static void main(String[] a) { System.out.println(A.n); } }"
        others = {
            "A.java": "class A { static int n = B.n; }",
            "More.java": "class B { static int n = 3; }",
        }
        self.project({"Main.java": main, **others, "Old.java": "class Main { oops }"})

    @needs("c")
    def test_gbk_answers_match_a_gbk_source_and_inputs_stay_as_they_are(self):
        self.write("data/a.in", "奇".encode("gbk"))
        self.write("data/a.out", "2 奇数\r\n".encode("gbk"))
        code = "#include <stdio.h>\nint main() { char s[9];"
        code += ' printf("%d 奇数\\n", (int)fread(s, 1, 9, stdin)); }'
        self.submit("my.c", code.encode("gbk"))
        self.submit("my.c", code.replace("奇", "偶").encode("gbk"), code=1)

    def test_only_pythons_coding_line_is_rewritten(self):
        line = '#define NOTE "encoding: gbk"\n'
        self.assertEqual(source_text(self.write("a.c", line)), line)


class StaleBuilds(InFolder):
    def verdicts_around_an_edit(self, name, code, texts, env=None):
        """The included file is edited between two runs, and keeps its size and its time."""
        data, source = self.package({"1.in": "", "1.out": "1"}), self.write(name, code)
        for text, exit_code in zip(texts, (0, 1)):
            os.utime(self.write("else where/value.h", text), (1, 1))
            self.judge("test", "--data", data, "--solution", source, code=exit_code, env=env)

    def test_a_file_that_rust_includes_is_read_anew(self):
        code = f'fn main() {{ print!(include_str!(r"{self.folder / "else where/value.h"}")) }}'
        self.verdicts_around_an_edit("a.rs", code, "12")

    @needs("cpp")
    def test_a_header_that_lies_elsewhere_is_read_anew(self):
        home = self.folder / "else where"
        main = f'\nint main() {{ printf("%d", VALUE); }} // {home}'
        texts = "#define VALUE 1", "#define VALUE 2"
        for first in ("#include <cstdio>", "#include <bits/stdc++.h>"):
            code = f'{first}\n#include "{home}/value.h"{main}'
            self.verdicts_around_an_edit("a.cpp", code, texts)
        code = f"#include <cstdio>\n#include <value.h>{main}"
        self.verdicts_around_an_edit("a.cpp", code, texts, {"CPLUS_INCLUDE_PATH": str(home)})

    @needs("cpp")
    def test_a_users_own_standard_header_is_read_anew(self):
        data = self.package({"1.in": "", "1.out": "1"})
        source = self.write("a.cpp", "#include <bits/stdc++.h>\nint main() { puts(VALUE); }")
        env = {"CPLUS_INCLUDE_PATH": str(self.folder / "own")}
        for value, code in ((1, 0), (2, 1)):
            self.write("own/bits/stdc++.h", f'#include <cstdio>\n#define VALUE "{value}"')
            self.judge("test", "--data", data, "--solution", source, code=code, env=env)

    def test_what_may_name_another_file(self):
        self.write("mine.h", "#include <math.h>")
        for name, code, is_kept in [
            ("a.cpp", '#include <bits/stdc++.h>\n# include"mine.h"\n#include <vector>', True),
            ("a.cpp", "#include <value.h>", False),
            ("a.cpp", '#include "../value.h"', False),
            ("a.cpp", f'#include "{self.folder}/mine.h"', False),
            ("a.cpp", "#include HEADER", False),
            ("a.cpp", "#inc\\\nlude <value.h>", False),
            ("a.cpp", "#if __has_include(<value.h>)\n#endif", False),
            ("a.rs", "fn main() { let path = std::env::args(); }", True),
            ("a.rs", 'fn main() { env!("HOME"); }', False),
            ("a.rs", '#[path = "/value.rs"] mod value;', False),
        ]:
            sources = Sources(source := self.write(name, code), languages_of(source)[0], None, ())
            self.assertEqual(reads_only_its_own(sources), is_kept, code)

    def test_an_unchanged_source_is_not_built_again(self):
        source = self.write("a.rs", "fn main() {}")
        first = build(source).built.stat().st_ino
        with patch("judging.build.programs.compile_quickly", side_effect=AssertionError):
            self.assertEqual(build(source).built.stat().st_ino, first)
