"""Where each file of the project lies on the site."""

from __future__ import annotations

import posixpath
from pathlib import Path
from urllib.parse import quote

from judging.paths import ROOT, TESTDATA

COURSE = TESTDATA / "README.md"


def stem_of(page: Path) -> str:
    return page.name.removesuffix(".md").removesuffix(".zh")


def file_name(stem: str, language: str, suffix: str) -> str:
    return f"{stem}.zh{suffix}" if language == "zh" else stem + suffix


def in_language(page: Path, language: str) -> Path:
    """The twin of a Markdown page, or the page itself if it has none."""
    twin = page.with_name(file_name(stem_of(page), language, ".md"))
    return twin if twin.is_file() else page


def language_of(page: Path) -> str:
    return "zh" if page.name.endswith(".zh.md") else "en"


def html_name(stem: str, language: str) -> str:
    return file_name(stem, language, ".html")


def address_of_copy(path: Path) -> str:
    """Where a file is copied to. The course's folder is the top of the site."""
    if path.is_relative_to(TESTDATA):
        return path.relative_to(TESTDATA).as_posix()
    return f"the-project/{path.relative_to(ROOT).as_posix()}"


def address_of_page(path: Path, language: str) -> str:
    """Where a file's page lies. A source has one for each language, so a reader stays in theirs."""
    if path.suffix == ".md":
        stem = stem_of(path)
        name = html_name("index" if stem == "README" else stem, language_of(path))
    else:
        name = html_name(path.name.replace(".", "-"), language)
    return address_of_copy(path.with_name(name))


def anchor_of(source: Path) -> str:
    """That of a lesson's link to the source, to which the source's page leads back."""
    return f"to-{source.parent.name}-{source.name}"


def address_of_game(language: str) -> str:
    return html_name("game", language)


def link(origin: str, target: str) -> str:
    """A relative link, so that the site works from a double click and in any folder of a host."""
    return quote(posixpath.relpath(f"/{target}", posixpath.dirname(f"/{origin}")))
