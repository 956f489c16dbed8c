"""Turns one Markdown page into the body of a web page, through pandoc."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from courseware.addresses import (
    address_of_copy,
    address_of_game,
    address_of_page,
    anchor_of,
    language_of,
    link,
)
from courseware.legibility import legible_figure, legible_table, with_plain_exponents
from courseware.words import WORDS
from exporting import pandoc
from exporting.pandoc import Node, div, plain_text
from exporting.statements import as_text
from judging.build.languages import is_code
from judging.encoding import source_text
from judging.load.course import HINTS
from judging.paths import ROOT, shown
from judging.verdicts import JudgeError

# Any other HTML in a page stays text.
OUR_HTML = re.compile(r"</?su[bp]>|<details><summary>[\w ]+</summary>|</details>")
PLAY = re.compile(r"<!-- play: (hero|triangle|search|lights(?: [01]+)+) -->")
NEXT = ("Next:", "下一课：")
TABS = {"cpp": "C++", "rust": "Rust"}
TO_HTML = "-t", "html", "--mathml", "--wrap=none"


@dataclass
class Article:
    path: Path
    language: str
    title: str = ""
    body: str = ""
    sections: list[tuple[str, str]] = field(default_factory=list)  # each one's anchor and title
    folded: list[str] = field(default_factory=list)  # the anchors of sections and puzzles
    puzzles: list[str] = field(default_factory=list)  # their kinds, which are their anchors too
    linked: list[Path] = field(default_factory=list)
    figures: list[Path] = field(default_factory=list)

    @property
    def address(self) -> str:
        return address_of_page(self.path, self.language)


def raw(markup: str) -> Node:
    return {"t": "RawBlock", "c": ["html", markup]}


def code_language(block: Node) -> str:
    return "".join(block["c"][0][1]) if block["t"] == "CodeBlock" else ""


def with_tabs(blocks: list[Node]) -> list[Node]:
    """Makes two tabs of each block of C++ and the block of Rust after it."""
    grouped: list[Node] = []
    for block in blocks:
        if grouped and [code_language(grouped[-1]), code_language(block)] == list(TABS):
            pair = zip((grouped.pop(), block), TABS.values())
            grouped.append(div("tabs", [div("tab", [code], name=name) for code, name in pair]))
        else:
            grouped.append(block)
    return grouped


def section_starts(blocks: list[Node]) -> list[int]:
    return [at for at, each in enumerate(blocks) if each["t"] == "Header" and each["c"][0] == 2]


def end_of_hints(blocks: list[Node]) -> int | None:
    """What follows the hints gives the solution away, so it opens only on request."""
    starts = section_starts(blocks)
    for start, end in zip(starts, starts[1:]):
        if re.match(HINTS, f"## {plain_text(blocks[start]['c'][2])}"):
            return end
    return None


def linked_file(page: Path, target: str) -> Path:
    path = (page.parent / unquote(target)).resolve()
    if not (path.is_file() and path.is_relative_to(ROOT)):
        raise JudgeError(f"{shown(page)}: {target} is no file of the project")
    return path


def puzzle(what: str, article: Article, has_game: bool) -> Node:
    words, (kind, *rows) = WORDS[article.language], what.split()
    if kind == "hero":
        target = link(article.address, address_of_game(article.language))
        return raw(
            f'<p><a class="button" href="{target}">{words["game"]}</a></p>' if has_game else ""
        )
    article.puzzles.append(kind)
    data = f'id="{kind}" data-play="{kind}" data-board="{" ".join(rows)}"'
    return raw(f'<div class="play" {data}><noscript>{words["needs_script"]}</noscript></div>')


def taken_link_to_program(blocks: list[Node]) -> list[Node]:
    """Takes it out of the line of links below the title."""
    for line in (block["c"] for block in blocks[:2] if block["t"] == "Para"):
        for at, inline in enumerate(line):
            if inline["t"] == "Link" and is_code(Path(inline["c"][2][0])):
                del line[at : at + 4]  # the link, a blank, the dot and a blank
                inline["c"][1] = [pandoc.text(f"{Path(inline['c'][2][0]).name} (Rust)")]
                return [inline]
    return []


def links_to_solutions(blocks: list[Node], article: Article) -> list[Node]:
    """A line with our program and the accepted solutions, whose names would tell the technique."""
    anchors = taken_link_to_program(blocks)
    for source in filter(is_code, sorted(article.path.parent.glob("solutions/accepted/*"))):
        target = quote(source.relative_to(article.path.parent).as_posix())
        anchors.append({"t": "Link", "c": [["", [], []], [pandoc.text(source.name)], [target, ""]]})
    inlines = [pandoc.text(WORDS[article.language]["solutions"])]
    for anchor in anchors:
        inlines += [pandoc.text(" · " if len(inlines) > 1 else " "), anchor]
    return [div("accepted", [{"t": "Para", "c": inlines}])] if anchors else []


def fold(blocks: list[Node], start: int, article: Article) -> list[Node]:
    lesson = blocks[start:]
    raw_html = "".join(block["c"][1] for block in lesson if block["t"] == "RawBlock")
    puzzles = [kind for kind in article.puzzles if f'data-play="{kind}"' in raw_html]
    article.folded = [*puzzles, *(lesson[at]["c"][1][0] for at in section_starts(lesson))]
    label = WORDS[article.language]["unfold_with_puzzle" if puzzles else "unfold"]
    opening = raw(f'<details id="lesson"><summary>{label}</summary>')
    return [*blocks[:start], opening, *lesson, raw("</details>")]


def lesson_article(page: Path, has_game: bool) -> Article:
    article = Article(page, language_of(page), page.parent.name)
    tree = pandoc.parse(source_text(page), "+gfm_auto_identifiers")

    # The pager at the foot of the page stands for the line that names the next lesson.
    for block in [each for each in tree["blocks"] if each["t"] == "Para"]:
        links = [inline for inline in block["c"] if inline["t"] == "Link"]
        if links and plain_text(block["c"]).startswith(NEXT):
            article.linked.append(linked_file(page, links[0]["c"][2][0]))
            tree["blocks"].remove(block)
    tree["blocks"] = with_tabs(tree["blocks"])
    start_of_fold = end_of_hints(tree["blocks"])
    if start_of_fold:
        tree["blocks"][start_of_fold:start_of_fold] = links_to_solutions(tree["blocks"], article)

    def change(node: Node) -> Node:
        kind, content = node["t"], node.get("c", [])
        if kind == "Header" and content[0] == 1:
            article.title = plain_text(content[2])
        elif kind == "Header" and content[0] == 2:
            article.sections.append((content[1][0], plain_text(content[2])))
        elif kind == "Table":
            return legible_table(node)
        elif kind == "Image":
            article.figures.append(linked_file(page, content[2][0]))
            content[2][0] = link(article.address, address_of_copy(article.figures[-1]))
            return legible_figure(node, article.figures[-1])
        elif kind == "Link" and not re.match("https?://|mailto:|#", content[2][0]):
            target, mark, anchor = content[2][0].partition("#")
            article.linked.append(linked_file(page, target))
            address = address_of_page(article.linked[-1], article.language)
            content[2][0] = link(article.address, address) + mark + anchor
            if is_code(article.linked[-1]):  # the title is printed, where no link can be followed
                content[2][1] = article.linked[-1].relative_to(ROOT).as_posix()
                content[0][0] = anchor_of(article.linked[-1])
        elif kind in ("RawBlock", "RawInline") and not OUR_HTML.fullmatch(content[1].strip()):
            play = PLAY.fullmatch(content[1].strip()) if kind == "RawBlock" else None
            return puzzle(play[1], article, has_game) if play else as_text(node)
        return node

    tree = pandoc.transformed(tree, change)
    if start_of_fold:
        tree["blocks"] = fold(tree["blocks"], start_of_fold, article)
    body = pandoc.render(tree, with_plain_exponents, *TO_HTML)
    # Of several links to one source, the last keeps its anchor.
    article.body = re.sub(r'(?s)( id="to-[^"]+")(?=.*\1)', "", body)
    return article
