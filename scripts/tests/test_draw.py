"""draw's pictures, read back, show the cells that it was given."""

import re
import unittest
from random import Random
from xml.etree import ElementTree

from support import execute, output_of

SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {"#on": "1", "#one": "1", "#minus": "1", "#off": "0", "#zero": "0", "#plus": "0"}


def rows_of(panel):
    if panel.find(f"{SVG}use") is not None:
        rows = {}
        for use in panel:
            rows[use.get("y")] = rows.get(use.get("y"), "") + SHAPES.get(use.get("href"), "*")
        return list(rows.values())
    whole, ones, _ = (
        {path.get("d").split()[1].partition("m")[0]: path.get("d") for path in layer}
        for layer in panel
    )

    def digits(path):
        return "".join(
            "0" * int(gap) + "1" * int(run) for gap, run in re.findall(r"m(\d+) 0h(\d+)", path)
        )

    return [digits(ones.get(y, "")).ljust(len(digits(path)), "0") for y, path in whole.items()]


def drawn(given, *args):
    """Each panel's rows, with * after a marked cell, and the texts."""
    picture = ElementTree.fromstring(output_of("draw", given, *args))
    texts = [text.text for text in picture.findall(f"{SVG}text")]
    return [rows_of(panel) for panel in picture.findall(f"{SVG}g")], texts


class Draw(unittest.TestCase):
    def test_boards_small_and_large(self):
        rng = Random(1)
        for height, width in ((1, 1), (5, 6), (40, 40), (41, 3), (3, 2000), (300, 300)):
            rows = [f"{rng.getrandbits(width):0{width}b}" for _ in range(height)]
            self.assertEqual(drawn("\n".join(rows)), ([rows], []))

    def test_each_row_of_a_triangle_is_centred(self):
        (panel,) = ElementTree.fromstring(output_of("draw", "+-++-")).findall(f"{SVG}g")
        rows = {}
        for use in panel:
            rows.setdefault(use.get("y"), []).append(int(use.get("x")))
        self.assertEqual({min(row) + max(row) for row in rows.values()}, {4 * 26})
        (panel,) = ElementTree.fromstring(output_of("draw", "+" * 50)).findall(f"{SVG}g")
        spans = (re.match(r"M(\S+) .*h(\d+)", path.get("d")).groups() for path in panel[0])
        self.assertEqual({float(left) + int(length) / 2 for left, length in spans}, {25})

    def test_an_endless_caption_is_refused(self):
        run = execute("draw", "# " + "<" * (60 << 20) + "\n1\n")
        self.assertEqual((run.returncode, run.stderr[:14]), (2, b"error: line 1:"))

    def test_triangles_obey_the_rule_and_show_their_counts(self):
        for width in (1, 7, 40, 99):
            rows = ["".join(Random(width).choices("01", k=width))]
            while len(rows[-1]) > 1:
                rows.append("".join("01"[a != b] for a, b in zip(rows[-1], rows[-1][1:])))
            panels, (counts,) = drawn(rows[0].replace("0", "+").replace("1", "-"))
            self.assertEqual(panels, [rows])
            self.assertEqual(counts.split()[1::2], [str("".join(rows).count(d)) for d in "01"])

    def test_marks_and_captions(self):
        caption = '<script>&"熄灯"]]>'
        panels, texts = drawn(f"# {caption}\nxX\n01\n#\n+-+", "--diagonal", "--digits")
        self.assertEqual((panels, texts[0]), ([["0*1*", "01"], ["010*", "11*", "0*"]], caption))
        self.assertEqual(drawn("+++", "--centre")[0], [["0*00*", "00", "0*"]])
        self.assertEqual(drawn("++++", "--centre")[0], [["0000", "00*0", "00", "0"]])

    def test_the_quarters_of_four_panels_cover_a_triangle_once(self):
        panels, _ = drawn("#\n+++++\n" * 4, "--quarters")
        marked = [
            (r, c)
            for panel in panels
            for r, row in enumerate(panel)
            for c, cell in enumerate(re.findall(r"0\*?", row))
            if cell == "0*"
        ]
        self.assertEqual(sorted(marked), [(r, c) for r in range(5) for c in range(5 - r)])

    def test_headings_and_labels_stand_at_their_columns_and_rows(self):
        picture = ElementTree.fromstring(output_of("draw", "^ A <B>\none: 01\n10\n", "--numbers"))
        shown = [*picture.findall(f"{SVG}text"), *picture.findall(f"{SVG}g/{SVG}text")]
        texts = {t.text: (int(t.get("x")), int(t.get("y"))) for t in shown}
        self.assertEqual(list(texts), ["A", "<B>", "one", "1", "2", "3", "4"])
        left, top = map(int, re.findall(r"\d+", picture.find(f"{SVG}g").get("transform")))
        self.assertEqual([texts[name][0] - left for name in ("A", "<B>")], [13, 39])
        self.assertEqual((texts["2"][0], texts["one"][1] - top), (39, texts["1"][1]))

    def test_a_large_board_shows_the_marks_of_lit_and_dark_cells(self):
        (panel,) = ElementTree.fromstring(output_of("draw", "0xX1" + "0" * 96)).findall(f"{SVG}g")
        self.assertEqual([path.get("d") for path in panel[2]], ["M0 0.5m1 0h2"])

    def test_the_cells_of_a_board_that_is_not_square_are_numbered_row_by_row(self):
        (panel,) = ElementTree.fromstring(output_of("draw", "011\n100\n", "--numbers")).findall(
            f"{SVG}g"
        )
        texts = sorted(
            (int(t.get("y")), int(t.get("x")), t.text) for t in panel.findall(f"{SVG}text")
        )
        self.assertEqual([text for *_, text in texts], list("123456"))

    def test_what_is_too_large_or_no_picture_is_refused(self):
        for given, line in [
            ("1" * 2001, 1),
            ("+" * 2001, 1),
            ("1\n" * 2001, 2001),
            ("#\n1\n" * 101, 201),
            ("", 1),
            ("10 10\n1", 2),
            ("+\n+", 2),
            (",", 1),
            ("^ A B\n101", 2),
            ("1\n^ A", 2),
            ("^ A", 1),
            ("top: +-", 1),
        ]:
            run = execute("draw", given)
            self.assertEqual((run.returncode, run.stdout), (2, b""))
            self.assertIn(f"error: line {line}: ".encode(), run.stderr)
