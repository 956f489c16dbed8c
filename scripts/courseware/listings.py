"""The page of a source file."""

from __future__ import annotations

import base64
import html
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from courseware.addresses import address_of_page, anchor_of, in_language, link
from courseware.articles import TO_HTML, Article
from courseware.words import WORDS
from exporting import pandoc
from judging.build.languages import languages_of
from judging.encoding import source_text
from judging.paths import ROOT


def highlighted(source: Path) -> str:
    language = next((each.name for each in languages_of(source)), "text")
    fence = "`" * 80  # longer than any in a source
    block = f"{fence}{language}\n{source_text(source).rstrip()}\n{fence}"
    return pandoc.convert(block, "-f", pandoc.MARKDOWN, "--preserve-tabs", *TO_HTML)


def source_articles(source: Path, pages: Sequence[Path]) -> list[Article]:
    """Its page in each language, which leads back to the first of the `pages` that link it."""
    name, place = html.escape(source.name), html.escape(source.relative_to(ROOT).as_posix())
    # A browser shows a file:// link, and does not save it.
    content = (
        f"data:application/octet-stream;base64,{base64.b64encode(source.read_bytes()).decode()}"
    )
    code, articles = highlighted(source), []
    for language, words in WORDS.items():
        twin = in_language(pages[0], language)
        lesson = twin if twin in pages else pages[0]
        article = Article(source, language, source.name)
        page = link(article.address, address_of_page(lesson, language))
        back = f"{page}#{quote(anchor_of(source))}"
        article.body = (
            f'<h1>{name}</h1>\n<p>{place}</p>\n<p class="controls">\n'
            f'<a class="button" id="back" href="{back}">{words["back"]}</a>\n'
            f'<button id="copy" data-done="{words["copied"]}" hidden>{words["copy"]}</button>\n'
            f'<a class="button" href="{content}" download="{name}">{words["download"]}</a>\n'
            f"</p>\n{code}"
        )
        articles.append(article)
    return articles
