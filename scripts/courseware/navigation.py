"""What stands around an article: the bar at the top, the contents and the pager."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path
from string import Template

from courseware.addresses import COURSE, address_of_game, address_of_page, in_language, link
from courseware.articles import Article
from courseware.words import WORDS
from judging.encoding import source_text
from judging.load.course import NEXT_LINE, follow_ups, lesson_order
from judging.paths import ROOT, SCRIPTS, TESTDATA, shown
from judging.verdicts import JudgeError

FRAME = Path(__file__).parent / "frame.html"
BESIDE_THE_COURSE = [
    TESTDATA / "hero_page/README.md",
    TESTDATA / "draw/README.md",
    SCRIPTS / "manual/student.md",
    SCRIPTS / "manual/teacher.md",
    ROOT / "README.md",
]


@dataclass(frozen=True)
class Navigation:
    pages: Mapping[Path, Article]  # those from Markdown
    has_game: bool

    @cached_property
    def order(self) -> list[Path]:
        order = lesson_order()
        if order[-1] not in self.pages or NEXT_LINE.search(source_text(order[-1])):
            raise JudgeError(f"{shown(order[-1])}: the next lesson must be a new page")
        return order

    def twins(self, paths: list[Path], language: str) -> list[Article]:
        return [self.pages[in_language(path, language)] for path in paths]

    def entry(self, article: Article, other: Article) -> str:
        if other is not article:
            return f'<li><a href="{link(article.address, other.address)}">{escape(other.title)}</a>'
        sections = []
        for anchor, name in other.sections:
            item = '<li class="folded">' if anchor in other.folded else "<li>"
            sections.append(f'{item}<a href="#{escape(anchor)}">{escape(name)}</a>')
        own = f'<a href="#" aria-current="page">{escape(other.title)}</a>'
        return f"<li>{own}<ul>{''.join(sections)}</ul>"

    def puzzles(self, article: Article, lessons: list[Article]) -> Iterator[str]:
        words = WORDS[article.language]
        if self.has_game:
            game = link(article.address, address_of_game(article.language))
            yield f'<li><a href="{game}">{words["game"]}</a>'
        for lesson in lessons:
            for kind in lesson.puzzles:
                label = escape(lesson.title) + (words["spoiler"] if kind in lesson.folded else "")
                yield f'<li><a href="{link(article.address, lesson.address)}#{kind}">{label}</a>'

    def contents(self, article: Article) -> Iterator[str]:
        words = WORDS[article.language]
        course, *lessons = self.twins(self.order, article.language)
        yield f"<ul>{self.entry(article, course)}</ul>\n<h2>{words['lessons']}</h2>\n<ol>"
        yield from (self.entry(article, lesson) for lesson in lessons)
        yield f"</ol>\n<h2>{words['follow_ups']}</h2>\n<ul>"
        pages = [TESTDATA / name / COURSE.name for name in follow_ups()]
        yield from (self.entry(article, page) for page in self.twins(pages, article.language))
        yield f'</ul>\n<h2>{words["puzzles"]}</h2>\n<ul id="puzzles">'
        yield from self.puzzles(article, lessons)
        yield f"</ul>\n<h2>{words['more']}</h2>\n<ul>"
        yield from (self.entry(article, a) for a in self.twins(BESIDE_THE_COURSE, article.language))
        yield "</ul>"

    def pager(self, article: Article) -> Iterator[str]:
        lessons = self.twins(self.order, article.language)
        ways = [(after, before, "previous") for before, after in zip(lessons, lessons[1:])]
        ways += [(before, after, "next") for before, after in zip(lessons, lessons[1:])]
        for names in follow_ups().items():
            pages = [TESTDATA / name / COURSE.name for name in names]
            follow_up, lesson = self.twins(pages, article.language)
            ways += [(follow_up, lesson, "back"), (lesson, follow_up, "follow-up")]
        for here, there, way in ways:
            if here is article:
                label = f"<small>{WORDS[article.language][way]}</small>{escape(there.title)}"
                yield f'<a class="{way}" href="{link(here.address, there.address)}">{label}</a>'

    def page(self, article: Article) -> str:
        home = self.pages[in_language(COURSE, article.language)].address
        other = "zh" if article.language == "en" else "en"
        source = in_language(article.path, other) if article.path in self.pages else article.path
        twin = address_of_page(source, other)
        return Template(source_text(FRAME)).substitute(
            WORDS[article.language],
            title=escape(article.title),
            assets=link(article.address, "assets"),
            home=link(article.address, home),
            translation=link(article.address, twin) if twin != article.address else "#untranslated",
            other_home=link(article.address, self.pages[in_language(COURSE, other)].address),
            kind="page" if article.path in self.pages else "source",
            body=article.body,
            pager="\n".join(self.pager(article)),
            menu="\n".join(self.contents(article)),
        )
