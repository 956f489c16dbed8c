"""The first difference is found and shown, wherever it falls in a block."""

from random import Random
from unittest.mock import patch

from judging.judge import difference
from judging.judge.checkers import CaseFiles
from judging.judge.comparisons import Comparator, trimmed
from judging.load.problem import Comparison
from support import InFolder


class Compare(InFolder):
    def compared(self, expected, found):
        return difference.compare(
            *(t if isinstance(t, bytes) else t.encode() for t in (expected, found))
        )

    def test_verdicts_match_their_definitions(self):
        rng = Random(1)
        for _ in range(1000):
            expected = "".join(rng.choices("ab \n", k=rng.randrange(12)))
            at = rng.randrange(12)
            found = expected[:at] + rng.choice(["", "a", " ", "\r\n"]) + expected[at + 1 :]
            verdict = "AC" if expected == found else "PE"
            verdict = verdict if expected.split() == found.split() else "WA"
            with patch.object(difference, "BLOCK", rng.randint(1, 5)):
                self.assertEqual(self.compared(expected, found).verdict, verdict, (expected, found))

    def test_ignore_case_forgives_letter_case_and_nothing_else(self):
        self.write("a.in", "")
        self.write("a.out", "Bad magician!\n")
        for style, codes in (("exact", "0111"), ("lines", "0011"), ("tokens", "0001")):
            self.write("problem.ini", f"[problem]\ncompare = {style}\nignore_case = yes\n")
            outputs = "BAD Magician!", "bad magician! ", "bad  Magician!", "Bad magician?"
            for output, code in zip(outputs, codes):
                self.write("a.py", f"print({output!r})")
                self.judge("test", "--data", ".", "--solution", "a.py", code=int(code))
        self.write("a.py", "print('BAD magician!')")
        self.judge("test", "--data", ".", "--solution", "a.py", "--compare", "lines", code=0)
        self.write("problem.ini", "[problem]\nignore_case = no\n")
        self.judge("test", "--data", ".", "--solution", "a.py", code=1)

    def test_one_wrong_line_in_a_million(self):
        expected = "".join(f"{i}\n" for i in range(1, 10**6 + 1))
        result = self.compared(expected, expected.replace("\n987654\n", "\n987754\n"))
        wanted = 'line 987654, column 4\nexpected "987654\\n"\nfound    "987754\\n"\n'
        self.assertEqual(result.detail, wanted + " " * 13 + "^")

    def test_a_wrong_value_matters_more_than_earlier_white_space(self):
        result = self.compared("1\n2\n3\n", "1 \n2 \n4 \n")
        self.assertEqual((result.verdict, result.detail[:16]), ("WA", "line 3, column 1"))

    def test_what_is_shown(self):
        for expected, found, shown in [
            ("a b\n", "a\u00a0b\n", '"a\\xa0b\\n"'),
            ("a\n", "a\r\n", '"a\\r\\n"'),
            ("a\n", "\ufeffa\n", '"\\ufeffa\\n"'),
            ("a\n", b"\xffa\n", '"\\xffa\\n"'),
            ("a\nb\n", "a\n", 'found    "" (end of output)'),
            ("a\n", "a\nb\n", 'expected "" (end of output)'),
            ("李逵 李應\n", "李逵 李俊\n", "line 1, column 5\n"),
            ("李逵 張清\n", "李逵 張橫\n", 'found    "李逵 張橫\\n"\n' + " " * 17 + "^"),
            ("一\n", "丁\n", 'column 1\nexpected "一\\n"\nfound    "丁\\n"'),
            ("0" * 999, "0" * 500 + "1" * 499, f'..."{"0" * 30}{"1" * 30}"...'),
        ]:
            with self.subTest(found=found[:9]):
                self.assertIn(shown, self.compared(expected, found).detail)

    def verdict(self, comparison, expected, found):
        files = self.write("found", found), self.write("wanted", expected)
        return Comparator(comparison)(CaseFiles(None, *files)).verdict

    def test_blank_ends_are_cut(self):
        rng = Random(2)
        for _ in range(1000):
            text = "".join(rng.choices("a  \t\n\n", k=rng.randrange(14)))
            wanted = "\n".join(line.rstrip() for line in text.split("\n")).rstrip() + "\n"
            self.assertEqual(trimmed(text.encode(), "lines").decode(), wanted, repr(text))

    def test_styles(self):
        for found, verdicts in {
            "1 2\n3\n": "AC AC AC",
            "1 2 \t\r\n3": "PE AC AC",
            "1 2\n3\n\n \n": "PE AC AC",
            "\n1 2\n3\n": "PE PE AC",
            " 1 2\n3\n": "PE PE AC",
            "1 2 3\n": "PE PE AC",
            "12\n3\n": "WA WA WA",
            "1 2\n3.0\n": "WA WA WA",
            "": "WA WA WA",
        }.items():
            styles = map(Comparison, ("exact", "lines", "tokens"))
            given = " ".join(self.verdict(style, "1 2\n3\n", found) for style in styles)
            self.assertEqual(given, verdicts, found)

    def test_tolerance(self):
        close = Comparison("tokens", absolute=0.01, relative=0.01)
        for expected, found in [
            ("0", "-.01"),
            ("1000", "1.009e3"),
            ("nan x", "nan\nx"),
            (".3", ".31"),
        ]:
            self.assertEqual(self.verdict(close, expected, found), "AC", found)
        for found in ("10.2", "nan", "inf", "1e999", "1_0", "0xa", "10 10", "", "ten"):
            self.assertEqual(self.verdict(close, "10", found), "WA", found)
        for expected, found in [("inf", "1e999"), ("1e999", "5"), ("nan", "NaN")]:
            self.assertEqual(self.verdict(close, expected, found), "WA", found)
