"""Cuts the statement from a lesson, and turns it into LaTeX."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from judging.load.encoding import source_text
from judging.paths import shown
from judging.verdicts import JudgeError

PAGES = {"en": "README.md", "zh": "README.zh.md"}
SAMPLE = r"(?m)^### (?:Sample|样例)$"
TEX = {
    **{char: f"\\{char}" for char in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "<": "$<$", ">": "$>$"},
    **{"×": r"$\times$", "−": "$-$", "≤": r"$\le$", "≥": r"$\ge$", "|": "$|$"},
}


@dataclass(frozen=True)
class Statement:
    title: str
    markdown: str

    def tex(self) -> str:
        """Without the sample, which an ICPC judge adds from the data."""
        pieces = re.split(r"(?ms)^```\w*\n(.*?)^```$", re.split(SAMPLE, self.markdown)[0])
        pieces[::2] = map(prose_as_tex, pieces[::2])
        pieces[1::2] = [f"\\begin{{verbatim}}\n{code}\\end{{verbatim}}" for code in pieces[1::2]]
        return f"\\problemname{{{escaped(self.title)}}}\n\n{''.join(pieces).strip()}\n"


def escaped(text: str) -> str:
    return "".join(TEX.get(char, char) for char in text)


def prose_as_tex(prose: str) -> str:
    def convert(found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        if kind == "power":
            return "${}^{{{}}}$".format(*found[kind].split("^"))
        return (
            f"\\{kind.replace('section', 'section*')}{{{escaped(found[kind])}}}"
            if kind
            else escaped(found[0])
        )

    marks = (
        r"^### (?P<section>.*)|`(?P<texttt>[^`]+)`|\*\*(?P<textbf>[^*]+)\*\*|\*(?P<emph>[^*]+)\*"
    )
    return re.sub(rf"(?m){marks}|(?P<power>\d+\^(?a:\w+))|.", convert, prose)


def read_statements(folder: Path) -> dict[str, Statement]:
    """By language. A statement is a page's first section, and ends with a sample."""
    statements = {}
    for language, page in PAGES.items():
        text = source_text(folder / page) if (folder / page).exists() else ""
        found = re.match(r"(?ms)# ([^\n]+).*?^## [^\n]+\n(.*?)(?=^## |\Z)", text)
        if found and re.search(SAMPLE, found[2]):
            statements[language] = Statement(found[1], found[2].strip() + "\n")
    if not statements:
        where = shown(folder / PAGES["en"])
        raise JudgeError(
            f"{where} has no statement for a judge: its first section needs a `### Sample`"
        )
    return statements
