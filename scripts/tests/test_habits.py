"""Each habit gets its hint, and --lenient builds what a student's own compiler would."""

from judging.build.hints import habits_in
from support import EVERYTHING, InFolder, needs

READ = '#include <stdio.h>\nint main() { int a, b; scanf("%d%d", &a, &b); '
SHOW = 'printf("%d\\n", a + b); '
FORGIVEN = {
    "scanf_s": "#include <stdio.h>\nint main() { char a[4], line[9]; int b;"
    ' scanf_s("%s %d", a, 4, &b); strcpy_s(line, 9, a); printf_s("%d\\n", *line - 48 + b); }',
    "void main": READ.replace("int main", "void main") + SHOW + "return; }",
    "__int64": READ + '__int64 c = a + b; printf("%I64d\\n", c); }',
    "conio.h": "#include <conio.h>\n" + READ + SHOW + "getch(); }",
    "windows.h": "#include <Windows.h>\n" + READ + SHOW + "Sleep(9000); }",
    "stdafx.h": '#include "stdafx.h"\n' + READ + SHOW + "}",
    "pause": READ + SHOW + 'system("PAUSE & echo press a key"); }',
}
FORGOTTEN = READ + "memset(&a, 0, 4); a = sqrt(1.0); " + SHOW + "}"
OTHERS = {
    "freopen": READ + 'freopen("D:\\\\in.txt", "r", stdin); }',
    "a prompt": 'cout << "Please enter n";',
    "gets": "gets(line);",
    "getchar": READ + "getchar(); return 0; }\n",
}
SAID = {
    "a missing #include": "did you forget to ‘#include",
    "a missing return": "[-Wreturn-type]",
    "a crate": "unresolved import `proconio`",
}


class Hints(InFolder):
    def habits(self, code, message, uses_files=False, file="a.cpp"):
        return habits_in(self.write(file, code), message, uses_files)

    def names(self, *args, **options):
        return [habit.name for habit in self.habits(*args, **options)]

    def test_no_cause_is_named_that_does_not_fit(self):
        self.assertEqual(self.names("void main(String[] a) {}", "", file="Main.java"), [])
        self.assertEqual(self.names("", "unresolved import `std::colections`", file="a.rs"), [])
        self.assertEqual(self.names('puts("center");', ""), [])
        (habit,) = self.habits(FORGIVEN["scanf_s"], "")
        self.assertTrue(habit.may_cause("CE", "'scanf_s' was not declared"))
        self.assertFalse(habit.may_cause("CE", "expected ';' before '}'"))

    def test_each_habit_is_found_alone(self):
        for name, code in {**FORGIVEN, **OTHERS}.items():
            self.assertEqual(self.names(code, ""), [name])
        for name, said in SAID.items():
            self.assertEqual(
                self.names("", said, file="a.rs" if "crate" in name else "a.c"), [name]
            )

    def test_what_the_judge_never_runs_or_asks_for_is_no_habit(self):
        for code in (
            "// freopen(x)",
            "#ifndef ONLINE_JUDGE\nfreopen(x);\n#endif",
            "fgets(x);",
            "#ifdef _WIN32\n#include <windows.h>\n#endif",
        ):
            self.assertEqual(self.names(code, ""), [])
        self.assertEqual(self.names("freopen(x);", "", True), [])


@needs("cpp")
class Lenient(InFolder):
    def setUp(self):
        super().setUp()
        self.write("data/a.in", "1 2\n")
        self.write("data/a.out", "3\n")

    def submit(self, name, code, *flags, exit_code=0):
        self.write(name, code)
        flags += ("--data", "data", "--solution", name, "--time-limit", "60")
        return self.judge("test", *flags, code=exit_code)

    def test_each_is_built_and_named(self):
        for name, code in FORGIVEN.items():
            for file in ("my.c", "my.cpp") if EVERYTHING else ("my.c",):
                self.assertIn(f"leniently: {name}\n", self.submit(file, code, "--lenient"))

    def test_a_forgotten_header_is_forgiven_only_on_request(self):
        self.assertIn("CE", self.submit("my.cpp", FORGOTTEN, exit_code=1))
        self.assertIn("a missing #include", self.submit("my.cpp", FORGOTTEN, "--lenient"))

    def test_a_clean_file_has_no_note_and_a_real_error_is_not_hidden(self):
        self.assertNotIn("note", self.submit("my.c", READ + SHOW + "}", "--lenient"))
        broken = FORGIVEN["conio.h"].replace("getch()", "oops")
        self.assertRegex(self.submit("my.c", broken, "--lenient", exit_code=1), "my.c:3:.*oops")
