"""Cuts the statement from a lesson, and gives it the forms that judges show."""

from __future__ import annotations

import base64
import html
import mimetypes
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from exporting import pandoc
from exporting.pandoc import Node
from judging.encoding import source_text
from judging.limits import Limits
from judging.load.course import PAGES, SAMPLE, headings_in, parted, split_at, text_of
from judging.load.ini import INI
from judging.load.packages.formats import format_of
from judging.load.problem import Problem
from judging.load.starters import is_template
from judging.paths import shown
from judging.verdicts import JudgeError

TEMPLATES_TITLE, TEMPLATES_STATEMENT = "Sums", "Add up some numbers."
LIMITS_LINES = {
    "en": "Time limit: {seconds}. Memory limit: {memory_mb:g} MB.",
    "zh": "时间限制：{seconds}。内存限制：{memory_mb:g} MB。",
}
TEX_SPECIALS = {
    **{char: f"\\{char}" for char in "#$%&_{} "},
    **{"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "<": "$<$", ">": "$>$"},
}
# The judges' text fonts lack these.
TEX_SYMBOLS = str.maketrans(
    {
        char: f"\\ensuremath{{{symbol}}}"
        for char, symbol in {"×": r"\times", "−": "-", "≤": r"\le", "≥": r"\ge"}.items()
    }
)
TEX_FIGURES = (".png", ".jpg", ".jpeg", ".pdf")
HEAD = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">"""
STYLE = """body { font: 1rem/1.5 sans-serif; max-width: 48em; margin: auto; padding: 1em }
pre { background: #8882; padding: .5em; overflow-x: auto } img { max-width: 100% }
table { display: block; overflow-x: auto; border-collapse: collapse }
td, th { border: 1px solid #888; padding: .2em .6em }"""


def as_text(node: Node) -> Node:
    """Turns HTML into text, and so a link to a page of ours, which would lead nowhere."""
    kind, content = node["t"], node.get("c", [])
    if kind == "RawInline":
        return pandoc.text(content[1])
    if kind == "RawBlock":
        return {"t": "Para", "c": [pandoc.text(content[1])]}
    if kind == "Link" and not re.match("https?://", content[2][0]):
        return pandoc.span(content[1])
    return node


def tex_text(text: str) -> str:
    return "".join(TEX_SPECIALS.get(char, char) for char in text).translate(TEX_SYMBOLS)


def tex_lines(text: str) -> str:
    """A block of code in LaTeX. It is no `verbatim`, which the text itself could end."""
    lines = (f"\\mbox{{\\texttt{{{tex_text(line)}}}}}" for line in text.expandtabs(4).split("\n"))
    return "\\begin{flushleft}\n" + "\\\\\n".join(lines) + "\n\\end{flushleft}"


@dataclass(frozen=True)
class Statement:
    title: str
    markdown: str
    folder: Path
    limits: str  # as a line of text
    left_out: list[str]  # the headings of the page's other sections

    @property
    def without_sample(self) -> str:
        """Its Markdown up to the sample, which an ICPC judge adds from the data."""
        return split_at(SAMPLE, self.markdown)[0].strip()

    @cached_property
    def figures(self) -> dict[str, Path]:
        """Its figures, by their addresses in the Markdown. Only pandoc can find them."""
        found = {}

        def collect(node: Node) -> Node:
            if node["t"] == "Image":
                address = node["c"][2][0]
                path = self.folder / unquote(address)
                media_type = mimetypes.guess_type(path)[0] or ""
                if not (path.is_file() and media_type.startswith("image/")):
                    raise JudgeError(
                        f"{shown(self.folder)}: the figure {address} is no image there"
                    )
                found[address] = path
            return node

        if pandoc.is_installed():
            pandoc.transformed(pandoc.parse(self.markdown), collect)
        return found

    def html(self) -> str:
        """A part of a page, with its figures inside it."""

        def change(node: Node) -> Node:
            if node["t"] == "Image":
                path = self.figures[node["c"][2][0]]
                content = base64.b64encode(path.read_bytes()).decode()
                node["c"][2][0] = f"data:{mimetypes.guess_type(path)[0]};base64,{content}"
            return as_text(node)

        shift = 0 if headings_in(self.markdown, "##? ") else -1
        flags = "-t", "html", "--mathml", "--no-highlight", f"--shift-heading-level-by={shift}"
        body = pandoc.render(pandoc.parse(self.markdown), change, *flags)
        return f"<h1>{html.escape(self.title)}</h1>\n<p>{self.limits}</p>\n{body}"

    def tex(self, figures: dict[str, str]) -> str:
        """Its LaTeX. A figure that has no packed file in `figures` leaves only its caption."""

        def change(node: Node) -> Node:
            kind, content = node["t"], node.get("c", [])
            if kind == "Header":
                content[:2] = max(1, content[0] - 2), ["", ["unnumbered", "unlisted"], []]
            elif kind == "CodeBlock":
                return {"t": "RawBlock", "c": ["latex", tex_lines(content[1])]}
            elif kind == "Image" and content[2][0] in figures:
                command = f"\\includegraphics[width=0.6\\textwidth]{{{figures[content[2][0]]}}}"
                return {"t": "RawInline", "c": ["latex", command]}
            elif kind == "Image":
                return pandoc.span(content[1])
            return as_text(node)

        if pandoc.is_installed():
            self.html()  # refuses a formula that is no mathematics, such as $\input{file}$
            body = pandoc.render(pandoc.parse(self.without_sample), change, "-t", "latex")
        else:
            body = tex_lines(self.without_sample) + "\n"
        name = tex_text(self.title).replace("\\ ", " ")
        return f"\\problemname{{{name}}}\n\n{body.translate(TEX_SYMBOLS)}"


def web_page(statements: dict[str, Statement], top: str = "") -> str:
    """One file with all of them, below the HTML of `top`."""
    title = html.escape(next(iter(statements.values())).title)
    parts = (
        f'<article id="{lang}" lang="{lang}">\n{each.html()}</article>'
        for lang, each in statements.items()
    )
    head = f"{HEAD}\n<title>{title}</title>\n<style>{STYLE}</style>"
    return "\n".join([head, top + "\n<hr>\n".join(parts), ""])


class Picture(NamedTuple):
    suffix: str
    content: bytes


def for_latex(figure: Path) -> Picture | None:
    """The figure in a form that LaTeX can show, if one can be made."""
    if figure.suffix.lower() in TEX_FIGURES:
        return Picture(figure.suffix.lower(), figure.read_bytes())
    if figure.suffix.lower() != ".svg" or not shutil.which("rsvg-convert"):
        return None
    command = ["rsvg-convert", "--format=png", "--zoom=2"]
    drawn = subprocess.run(command, input=figure.read_bytes(), capture_output=True)
    if drawn.returncode:
        raise JudgeError(f"cannot draw {shown(figure)}: {drawn.stderr.decode(errors='replace')}")
    return Picture(".png", drawn.stdout)


def limits_line(limits: Limits, language: str) -> str:
    others = [f"{name}: {seconds:g} s" for name, seconds in limits.language_seconds.items()]
    seconds = f"{limits.seconds:g} s" + (f" ({', '.join(others)})" if others else "")
    return LIMITS_LINES[language].format(seconds=seconds, memory_mb=limits.memory_mb)


def statement_on(problem: Problem, language: str) -> Statement | None:
    """What the page declares public. Without a word from its author, no section is guessed at."""
    path = problem.folder / PAGES[language]
    ends = problem.statement_ends
    page = parted(text_of(path), ends or ())
    if not page.statement or TEMPLATES_STATEMENT in page.statement:
        return None
    if ends is None or (ends and not page.rest):
        headings = ", ".join(headings_in(page.statement)) or "none"
        raise JudgeError(
            f"{shown(problem.folder / INI)} does not say where the statement ends in {path.name}."
            " Write one of these lines under [problem]:\n"
            "  statement = all             if students may read all before ## Hints or ## 提示\n"
            f"  statement = before HEADING  if it ends at a heading; the page has {headings}"
        )
    # The template's title may outlive its text.
    title = page.title if page.title not in ("", TEMPLATES_TITLE) else problem.name
    limits = limits_line(problem.rules.limits, language)
    left_out = headings_in(page.rest, "## ") or headings_in(page.rest)
    return Statement(title, page.statement, problem.folder, limits, left_out)


def read_statements(problem: Problem) -> dict[str, Statement]:
    """A problem's statements, by language. Nothing in them, or in the sample, is the template's."""
    if format_of(problem.folder):
        raise JudgeError(f"{shown(problem.folder)} is a package already, and has no {INI}")
    if problem.has_folders_with_other_rules:
        raise JudgeError(f"a zip cannot express the rules for one folder of {problem.name}")
    found = {language: statement_on(problem, language) for language in PAGES}
    statements = {language: each for language, each in found.items() if each}
    if not statements:
        advice = f"write it in {' or '.join(PAGES.values())}"
        raise JudgeError(f"{shown(problem.folder)} has no statement of its own; {advice}")
    for case in problem.cases:
        if case.name == "sample" and is_template(case.given):
            sample = source_text(case.given).strip()
            if not any(sample in each.markdown for each in statements.values()):
                fault = "is still the template's, and the statement does not show it"
                raise JudgeError(f"{shown(case.given)} {fault}; put your own sample there")
    return statements


def notes_on(problem: Problem, statements: dict[str, Statement]) -> Iterator[str]:
    """Names what is left out of each page."""
    for language, name in PAGES.items():
        page = problem.folder / name
        if language not in statements and page.is_file():
            yield f"{shown(page)} is left out, since it has no statement of its own"
        elif language in statements and statements[language].left_out:
            yield f"left out of {shown(page)}: {', '.join(statements[language].left_out)}"
