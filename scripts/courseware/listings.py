"""The page of a source file."""

from __future__ import annotations

import base64
import html
from functools import cache
from pathlib import Path
from urllib.parse import quote

from courseware.addresses import address_of_page, anchor_of, in_language, link
from courseware.articles import TO_HTML, Article
from courseware.words import WORDS
from exporting import pandoc
from exporting.pandoc import Node
from judging.build.languages import languages_of
from judging.encoding import source_text
from judging.paths import ROOT


@cache
def empty_document() -> Node:
    """A tree without blocks. It names the version of the format, which pandoc asks for."""
    return pandoc.parse("")


def highlighted(source: Path) -> str:
    classes = [language.name for language in languages_of(source)] or ["text"]
    block = {"t": "CodeBlock", "c": [["line", classes, []], source_text(source)]}
    return pandoc.render({**empty_document(), "blocks": [block]}, lambda node: node, *TO_HTML)


def source_articles(source: Path, page: Path) -> list[Article]:
    """A source file's page, in each language of the site. It leads back to `page`."""
    name, place = html.escape(source.name), html.escape(source.relative_to(ROOT).as_posix())
    # A browser shows a file:// link, and does not save it.
    content = (
        f"data:application/octet-stream;base64,{base64.b64encode(source.read_bytes()).decode()}"
    )
    code, articles = highlighted(source), []
    for language, words in WORDS.items():
        lesson = in_language(page, language)
        article = Article(source, language, source.name)
        back = link(article.address, address_of_page(lesson, language))
        article.body = (
            f'<h1>{name}</h1>\n<p>{place}</p>\n<p class="controls">\n'
            f'<a class="button" id="back" href="{back}#{quote(anchor_of(source))}">{words["back"]}</a>\n'
            f'<button id="copy" data-done="{words["copied"]}" hidden>{words["copy"]}</button>\n'
            f'<a class="button" href="{content}" download="{name}">{words["download"]}</a>\n'
            f"</p>\n{code}"
        )
        articles.append(article)
    return articles
