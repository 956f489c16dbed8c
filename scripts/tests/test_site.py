"""The site is whole, keeps a page's text as text, and replaces only its own files."""

import html
import re
import shutil
import sys
from itertools import product
from pathlib import Path
from unittest.mock import patch
from urllib.parse import unquote

from courseware import navigation
from courseware.addresses import address_of_page, html_name
from courseware.articles import lesson_article
from courseware.listings import source_articles
from courseware.site import replace_site
from judging.files import scratch_folder
from judging.paths import ROOT, TESTDATA, source_of
from judging.verdicts import JudgeError
from support import COURSE, EVERYTHING, InFolder, needs_program, slow


@needs_program("pandoc")
class Articles(InFolder):
    def article(self, markdown):
        (ROOT / "target").mkdir(exist_ok=True)  # a page must lie in the project
        with scratch_folder(ROOT / "target") as folder:
            (folder / "README.md").write_text(markdown, "utf-8")
            (folder / "a b.cpp").touch()
            return lesson_article(folder / "README.md", has_game=True)

    def test_tabs_puzzles_links_and_the_next_lesson(self):
        article = self.article(
            "# A `b`\n\n## One\n\n"
            "```cpp\nint a;\n```\n\n```rust\nlet a;\n```\n\n```rust\nb\n```\n\n"
            "<!-- play: lights 10 01 -->\n\n[it](a%20b.cpp) 2<sup>n</sup>\n\n"
            "Next: [x](README.md).\n"
        )
        self.assertEqual((article.title, article.sections), ("A b", [("one", "One")]))
        self.assertEqual(re.findall('data-name="(.*?)"', article.body), ["C++", "Rust"])
        for part in ('data-board="10 01"', 'href="a%20b-cpp.html"', "2<sup>n</sup>", 'class="dt"'):
            self.assertIn(part, article.body)
        self.assertEqual((article.linked[0].name, "Next" in article.body), ("README.md", False))

    def test_what_follows_the_hints_is_folded(self):
        body = self.article("# A\n\n## Statement\n\na\n\n## Hints\n\nb\n\n## Idea\n\nc\n").body
        self.assertRegex(body, r'(?s)<p>b</p>\s*<details id="lesson">.*Idea.*</details>\s*$')
        self.assertNotIn("<details", self.article("# A\n\n## One\n\n## Two\n").body)

    def test_no_real_page_shows_markup_as_text(self):
        pages = [*TESTDATA.glob("**/*.md"), *ROOT.glob("scripts/**/*.md"), ROOT / "README.md"]
        # The test command takes one problem, since pandoc needs half a minute for all.
        for page in pages if EVERYTHING else TESTDATA.glob("fliptile/*.md"):
            with self.subTest(page=page):
                body = lesson_article(page, has_game=True).body
                prose = re.sub(r"(?s)<(code|math)\b.*?</\1>", "", body)
                self.assertEqual(re.findall(r"&lt;[/!a-z].{,40}|\*\*|\]\(|`", prose), [])
                written = re.sub(r"`.*?`", "", page.read_text("utf-8"))
                self.assertEqual(body.count("<details>"), written.count("<details>"))

    def test_exponents_have_one_style_and_a_mail_link_stays(self):
        body = self.article("2⁶⁴, $2^{64}$, 2<sup>64</sup>, $a+b$ [us](mailto:a@example.org)").body
        self.assertEqual((body.count("2<sup>64</sup>"), body.count("<math")), (3, 1))
        self.assertIn('href="mailto:a@example.org"', body)

    def test_each_accepted_solution_is_linked_and_leads_back(self):
        body = lesson_article(TESTDATA / "switches/README.zh.md", has_game=False).body
        statement, _, lesson = body.partition('<details id="lesson">')
        solutions = sorted(TESTDATA.glob("switches/solutions/accepted/*"))
        self.assertTrue(solutions)
        for source in solutions:
            self.assertIn(f">{source.name}</a>", lesson)
        self.assertIn("switches-rs", lesson)
        self.assertNotRegex(statement, r"-(rs|cpp|py)\.|·\s*·")
        for source, back in ((solutions[0], "../.."), (source_of("switches"), "../../../switches")):
            pages = [TESTDATA / "switches/README.md", TESTDATA / "switches/README.zh.md"]
            page = source_articles(source, pages)[1].body
            anchor = re.search(f'href="{back}/index.zh.html#(.*?)"', page)[1]
            self.assertIn(f'id="{anchor}"', lesson)

    def test_lessons_that_lead_in_a_circle_are_refused(self):
        ending_in_a_next = [TESTDATA / "README.md"]
        with patch.object(navigation, "lesson_order", lambda: ending_in_a_next):
            circular = navigation.Navigation(dict.fromkeys(ending_in_a_next), has_game=False)
            self.assertRaisesRegex(JudgeError, "must be a new page", lambda: circular.order)

    def test_other_html_stays_text(self):
        given = ["<script>a()</script>", "<details open ontoggle=a()>", "<!-- play: lihgts -->"]
        body = self.article("\n\n".join([*given, "x <img src=a onerror=a()>"])).body
        self.assertEqual(set(re.findall(r"<(\w+)", body)), {"p"})
        self.assertTrue(all(text in html.unescape(body) for text in given))

    def test_a_link_that_would_break_or_fetch_is_refused(self):
        for markdown in ("[a](gone.md)", "[a](javascript:a())", "![a](https://example.org/a.png)"):
            with (
                self.subTest(markdown),
                self.assertRaisesRegex(JudgeError, "README.md: .* no file"),
            ):
                self.article(markdown)


class Output(InFolder):
    def test_only_the_files_of_the_last_run_are_replaced(self):
        self.write("CNAME", "the teacher's")
        replace_site(self.folder, {"index.html": b"1", "old/a.html": b"1"})
        replace_site(self.folder, {"index.html": b"2"})
        left = {p.name: p.read_text() for p in self.folder.rglob("[!.]*") if p.is_file()}
        self.assertEqual(left, {"CNAME": "the teacher's", "index.html": "2"})
        with self.assertRaisesRegex(JudgeError, "CNAME is not from this command"):
            replace_site(self.folder, {"index.html": b"3", "CNAME": b""})
        self.assertEqual((self.folder / "index.html").read_text(), "2")

    def test_without_pandoc_both_commands_say_how_to_get_it(self):
        for args in (["site"], ["handout", "fliptile"]):
            said = self.judge(*args, "--output", "out", code=2, judge=COURSE, env={"PATH": ""})
            self.assertIn("pandoc.org/installing", said)
        self.assertEqual(list(self.folder.iterdir()), [])

    @slow
    def test_every_lesson_is_there_and_every_link_leads_somewhere(self):
        self.private_checkout()
        for name in ("src", "testdata"):
            shutil.copytree(ROOT / name, self.folder / name)
        shutil.copy(ROOT / "README.md", self.folder)
        self.write("testdata/mine/README.md", "# Mine\n")
        course = [sys.executable, "scripts/course.py"]
        said = self.judge("site", "--output", "site", code=0, judge=course)
        self.assertEqual(re.findall(r"(\S+) is left out", said), ["testdata/mine/README.md"])
        pages = {path: path.read_text("utf-8") for path in self.folder.glob("site/**/*.html")}
        for lesson in TESTDATA.glob("*/README.zh.md"):
            for name in ("index.html", "index.zh.html"):
                self.assertIn(self.folder / "site" / lesson.parent.name / name, pages)
        for page, text in pages.items():
            text = re.sub(r"(?s)<script>.*?</script>", "", text)
            self.assertNotRegex(text, r'src="\w+://|<link[^>]*://')
            for target, anchor in re.findall(r'<[^>]*(?:href|src)="(?!\w+:)([^"#]*)#?(.*?)"', text):
                path = Path(page.parent, unquote(target) or page.name).resolve()
                self.assertTrue(path.is_file(), f"{page}: {target}")
                if anchor not in ("", "resume"):  # place.js follows that one
                    self.assertIn(f'id="{unquote(anchor)}"', pages[path])
        sources = [*(ROOT / "src/bin").glob("*.rs"), *TESTDATA.glob("*/solutions/*/*.*")]
        # Only the course's page links the Python that is too slow.
        sources = [path for path in sources if not path.match("time_limit_exceeded/*.py")]
        for source, language in product(sources, ("en", "zh")):
            name = source.stem if source.parent.name == "bin" else source.parts[-4]
            page = self.folder / "site" / address_of_page(source, language)
            back = re.search('id="back" href="([^"#]*)', pages[page])[1]
            lesson = self.folder / "site" / name / html_name("index", language)
            self.assertEqual((page.parent / unquote(back)).resolve(), lesson)
