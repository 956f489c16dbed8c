"""Reads CSV as spreadsheets save it, and writes CSV in which text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judging.encoding import source_text
from judging.paths import shown
from judging.verdicts import JudgeError

FORMULA_STARTS = tuple("=+-@＝＋－＠")
PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,10})([.,][0-9]{0,3}[1-9])?")
# A spreadsheet would round these, drop their zeros, or take them for a date.
MISREAD = re.compile(r"[0-9]+([-/:Ee.,][0-9]+)*")
HARMLESS = re.compile(r'[-+]+|="[^"]*"')  # though they start like a formula
# How Excel's users keep such a cell as text: '0123 or ="0123".
PROTECTED = re.compile(r"""(?s)^(?:'|="(.*)"$)""")


@dataclass(frozen=True)
class Table:
    cells: dict[int, list[str]]  # as they were saved, by the line on which each row starts
    headings_line: int
    delimiter: str = ","

    @cached_property
    def width(self) -> int:
        return max(map(len, self.cells.values()))

    def plain_row(self, line: int) -> list[str]:
        row = list(map(plain, self.cells[line]))
        return row + [""] * (self.width - len(row))

    @cached_property
    def headings(self) -> list[str]:
        return self.plain_row(self.headings_line)

    @cached_property
    def rows(self) -> dict[int, list[str]]:
        """Those below the headings, all as long as they are."""
        return {line: self.plain_row(line) for line in self.cells if line > self.headings_line}


def plain(cell: str) -> str:
    return PROTECTED.sub(r"\1", cell.strip())


def column_of(names: Sequence[str], headings: Sequence[str]) -> int | None:
    """The column of the first of the names that heads one, whatever its case and its blanks."""
    keys = [re.sub(r"[\W_]", "", heading).casefold() for heading in headings]
    return next((keys.index(name) for name in names if name in keys), None)


def read_table(path: Path, is_heading: Callable[[list[str]], bool]) -> Table | None:
    """The table that starts at the first row of headings, if the file has such a row."""
    text = source_text(path)
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
        cells, line, headings_line = {}, 1, 0
        try:
            for row in reader:
                if not headings_line and is_heading(list(map(plain, row))):
                    headings_line = line
                cells[line], line = row, reader.line_num + 1
        except csv.Error:
            if headings_line:  # or this may just be the wrong delimiter
                fault = "a quote is not closed, or text follows the closing one"
                raise JudgeError(f"{shown(path)}, line {line}: {fault}") from None
        if headings_line:
            return Table(cells, headings_line, delimiter)
    return None


def no_formula(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def as_typed(text: str) -> str:
    """A cell that a spreadsheet shows as it is written here."""
    if PLAIN_NUMBER.fullmatch(text) or HARMLESS.fullmatch(text):
        return text
    return f'="{text}"' if MISREAD.fullmatch(text) else no_formula(text)


def csv_bytes(rows: Iterable[Iterable[str]], delimiter: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    # Without the byte-order mark, Excel guesses the local code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")
