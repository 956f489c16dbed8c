"""Reads the course's pages: their sections, their order, and the judges that they name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from judging.encoding import source_text
from judging.paths import TESTDATA, problem_names

PAGES = {"en": "README.md", "zh": "README.zh.md"}
HINTS = "## (?:Hints|提示) *$"
SAMPLE = "### (?:Sample|样例)$"
CODE_BLOCK = r"^(?P<fence>```+|~~~+)(?s:.*?)^(?P=fence)"
# Also without its blank, or underlined: whatever its author may have meant for one.
ANY_HEADING = r" {0,3}(?:# |#{2,6})|\S.*\n(?:=+|-+) *$"
NEXT_LINE = re.compile(r"(?m)^Next: \[.*\]\((.*)\)")
LINK_TO_TWIN = re.compile(r"(?m)^\[[^]]*\]\(README(\.zh)?\.md\) · .*")
# A handout has no lessons, so it lists its problems here.
HANDOUTS_ORDER = "order.txt"


def split_at(heading: str, markdown: str) -> list[str]:
    """The text before the first such heading, then each section. Code blocks hold no headings."""
    found = re.finditer(rf"(?m){CODE_BLOCK}|^({heading})", markdown)
    starts = [0, *(each.start() for each in found if each[2]), len(markdown)]
    return [markdown[start:end] for start, end in zip(starts, starts[1:])]


def text_of(page: Path) -> str:
    return source_text(page) if page.is_file() else ""


class Page(NamedTuple):
    """A problem's page, without its comments."""

    title: str
    statement: str  # all before the heading that ends it
    rest: str


def parted(markdown: str, ends: Sequence[str] = ("Hints", "提示")) -> Page:
    """Without `ends`, the statement is all but the section `## Hints` and what follows it."""
    comment = rf"(?m)(?P<code>{CODE_BLOCK}|`[^`\n]+`)|<!--(?s:.*?)(?:-->|\Z)"
    text = re.sub(comment, r"\g<code>", markdown).lstrip()
    title = re.match("# (.+)", text)
    body = text[title.end() if title else 0 :]
    opening, *rest = split_at(ANY_HEADING if ends else HINTS, body)
    while ends and rest and heading_of(rest[0]) not in ends:
        opening += rest.pop(0)
    statement = LINK_TO_TWIN.sub("", opening).strip()
    before, *sections = split_at("## ", statement)
    if len(sections) == 1 and not before:  # a heading over the whole statement says nothing
        statement = statement.partition("\n")[2].strip()
    return Page(title[1] if title else "", statement, "".join(rest))


def heading_of(section: str) -> str:
    return section.partition("\n")[0].strip("# ")


def headings_in(markdown: str, heading: str = ANY_HEADING) -> list[str]:
    return list(map(heading_of, split_at(heading, markdown)[1:]))


def hints_in(lesson: str) -> list[str]:
    """The text of each fold in its section of hints."""
    sections = [each for each in split_at("## ", lesson) if re.match(f"(?m){HINTS}", each)]
    return re.findall(r"(?s)</summary>\s*(.*?)\s*</details>", "".join(sections[:1]))


def lesson_order() -> list[Path]:
    """The course's page, and then each page that the one before names as the next."""
    pages = [TESTDATA / PAGES["en"]]
    while following := NEXT_LINE.search(text_of(pages[-1])):
        page = (pages[-1].parent / following[1]).resolve()
        if page in pages:
            break
        pages.append(page)
    return pages


def course_order() -> list[str]:
    """The problems to solve: those of the lessons, each with its follow-ups, and any others."""
    if listed := text_of(TESTDATA / HANDOUTS_ORDER).splitlines():
        return listed
    lessons = (page.parent.name for page in lesson_order())
    taught = (name for lesson in lessons for name in (lesson, *follow_ups_of(lesson)))
    names = dict.fromkeys([*taught, *problem_names()])
    return [
        name
        for name in names
        if any(
            headings_in(text_of(TESTDATA / name / page), f"{SAMPLE}|{HINTS}")
            for page in PAGES.values()
        )
    ]


def taught_solutions(problem: str) -> list[Path]:
    """The accepted solutions that its lesson links in the section on the code."""
    sections = split_at("## ", text_of(TESTDATA / problem / PAGES["en"]))
    code = "".join(each for each in sections if each.startswith("## The code\n"))
    links = re.findall(r"\]\((solutions/accepted/[^)]+)\)", code)
    return [TESTDATA / problem / link for link in links]


def row_of(problem: str) -> str:
    """Its row in the course's tables."""
    course = text_of(TESTDATA / PAGES["en"])
    row = re.search(rf"(?m)^\| \[[^]]*\]\({re.escape(problem)}/README\.md\).*", course)
    return row[0] if row else ""


def judges_of(problem: str) -> list[str]:
    """Their addresses. Those that take Rust are bold, and first."""
    links = re.findall(r"(\*\*)?\[[^]]*\]\((https?://[^)]*)\)", row_of(problem))
    return [address for _, address in sorted(links, key=lambda link: not link[0])]


def level_of(problem: str) -> str:
    return "".join(re.findall(r"\| (easy|medium|hard) \|", row_of(problem)))


def follow_ups_of(lesson: str) -> list[str]:
    return [name for name, followed in follow_ups().items() if followed == lesson]


@cache
def follow_ups() -> dict[str, str]:
    """Each follow-up problem, and the lesson that it follows, from the course's table of them."""
    sections = split_at("## ", text_of(TESTDATA / PAGES["en"]))
    table = "".join(each for each in sections if each.startswith("## Follow-up problems\n"))
    return dict(re.findall(r"\((\w+)/README\.md\).*\((\w+)/README\.md\)", table))
