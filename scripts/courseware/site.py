"""`course.py site`: the course's page, and all that it links to, as a folder of static pages."""

from __future__ import annotations

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

from courseware.addresses import (
    COURSE,
    address_of_copy,
    address_of_game,
    address_of_page,
    in_language,
)
from courseware.articles import Article, lesson_article
from courseware.listings import source_articles
from courseware.navigation import BESIDE_THE_COURSE, Navigation
from courseware.words import WORDS
from exporting import pandoc
from judging.build.tools import MissingTool
from judging.commands.shared import our_program
from judging.paths import TESTDATA, shown
from judging.report import print_notes
from judging.verdicts import CompileError, JudgeError
from judging.workers import cores

ASSETS = Path(__file__).parent / "assets"
# Lists what the last run wrote, so that the next replaces those files and no others.
RECORD = ".course-files"
GAMES_LESSON = TESTDATA / "hero_guess/README.md"
GAME_SEED = 108  # the deals of the lesson's sample

SiteFiles = dict[str, bytes]


def with_link_back(game: bytes, language: str) -> bytes:
    """The player may change the language, so the link chooses its lesson when it is followed."""
    pages = {each: address_of_page(in_language(GAMES_LESSON, each), each) for each in WORDS}
    choose = "this.href = document.documentElement.lang == 'en' ? '{en}' : '{zh}'".format(**pages)
    label = WORDS[language]["back"]
    name = f'title="{label}" aria-label="{label}"'
    back = f'<a href="{pages[language]}" onclick="{choose}" {name}>←</a>'
    return game.replace(b"<header>", f"<header>{back}".encode(), 1)


def games() -> SiteFiles:
    try:
        program = our_program("hero_page")
    except (MissingTool, CompileError) as error:
        print_notes([f"the hero game is left out: {error}"])
        return {}
    files = {}
    for language, words in WORDS.items():
        command = program.with_args("--seed", GAME_SEED, "--lang", words["tag"]).argv
        files[address_of_game(language)] = with_link_back(
            subprocess.check_output(command), language
        )
    return files


def all_articles(has_game: bool) -> list[Article]:
    pages: list[Article] = []
    linked = {COURSE, *BESIDE_THE_COURSE}

    def with_its_page(source: Path) -> list[Article]:
        """Of the pages that link it, its own problem's comes first."""
        linking = [page.path for page in pages if source in page.linked]
        homes = {TESTDATA / source.stem, *source.parents} - {TESTDATA, *TESTDATA.parents}
        linking.sort(key=lambda path: path.parent not in homes)
        return source_articles(source, linking)

    with ThreadPoolExecutor(cores()) as pool:  # the time is pandoc's
        while waiting := sorted({p for p in linked if p.suffix == ".md"} - {p.path for p in pages}):
            pages += pool.map(partial(lesson_article, has_game=has_game), waiting)
            linked.update(*(page.linked for page in pages))
            linked |= {in_language(p, to) for p in linked if p.suffix == ".md" for to in WORDS}
        sources = sorted(path for path in linked if path.suffix != ".md")
        return [*pages, *chain.from_iterable(pool.map(with_its_page, sources))]


def site_files() -> SiteFiles:
    files = games()
    articles = all_articles(has_game=bool(files))
    navigation = Navigation({a.path: a for a in articles if a.path.suffix == ".md"}, bool(files))
    for article in articles:
        files[article.address] = navigation.page(article).encode()
        files.update({address_of_copy(path): path.read_bytes() for path in article.figures})
    unlinked = sorted(set(TESTDATA.glob("*/README*.md")).difference(navigation.pages))
    remedy = f"to add it, link it from {shown(COURSE)}"
    print_notes(f"{shown(page)} is left out; {remedy}" for page in unlinked)
    files.update({f"assets/{path.name}": path.read_bytes() for path in ASSETS.glob("[!.]*")})
    return files


def replace_site(folder: Path, files: SiteFiles) -> None:
    record = folder / RECORD
    ours = set(record.read_text("utf-8").splitlines()) if record.is_file() else set()
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    if in_the_way := sorted(present.intersection(files) - ours):
        path = shown(folder / in_the_way[0])
        raise JudgeError(f"{path} is not from this command; choose a new folder")
    stale = (present & ours).difference(files)
    folder.mkdir(parents=True, exist_ok=True)
    # First, so that a run that is interrupted can be repeated.
    record.write_text("\n".join(sorted({*files, *stale})), "utf-8")
    for address, content in files.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_bytes(content)
    for address in stale:
        (folder / address).unlink()
    record.write_text("\n".join(sorted(files)), "utf-8")


def write_site(folder: Path) -> None:
    if not pandoc.is_installed():
        raise JudgeError(pandoc.INSTALL)
    files = site_files()
    replace_site(folder, files)
    pages = sum(address.endswith(".html") for address in files)
    print(f"wrote {pages} pages; open {shown(folder / 'index.html')}, or index.zh.html for Chinese")
