"""Uses the site and a handout as a student does. Takes a browser's name, the site's folder, the
handout's, and one for screenshots."""

from __future__ import annotations

import sys
from pathlib import Path
from random import Random

from browsing import Reader, browser_session, fits_sideways, is_in_view, scroll_to, small_targets
from play_places import check_places
from play_presses import check_presses
from play_puzzles import check_flipping, check_lights, check_search

from judging.load.course import course_order, follow_ups, judges_of
from judging.paths import TESTDATA
from judging.report import print_totals

# The width, the height, whether it is dark, and the language's part of a page's name.
READERS = {"phone": (360, 640, False, ".zh"), "projector": (1280, 720, True, "")}
ILLEGIBLE = """async () => {
    document.getElementById("lesson")?.setAttribute("open", "");
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const all = kind => [...document.querySelectorAll(kind)].filter(e => e.checkVisibility());
    const isTiny = image => image.width < Math.min(800, 1.5 * image.naturalWidth)
        && image.height < innerHeight - 100;
    const hasSign = box => getComputedStyle(box, "::before").content.includes("↔");
    return [
        ...all(".scroll, pre").filter(box => box.scrollWidth > box.clientWidth !== hasSign(box)),
        ...all(".scroll.wide:has(th:nth-child(2):last-child)"),
        ...all("td").filter(cell => cell.textContent.trim().length > 14 && cell.clientWidth < 100),
        ...all("img.labelled").filter(image => 13 * image.width / image.naturalWidth < 10.9),
        ...all("main img").filter(image => innerWidth > 1000 && isTiny(image)),
        ...all("main img").filter(image => image.height > innerHeight - 48),
        ...all(".wide > :is([src$='pascal.svg'], [src$='signs.svg'])"),
    ].map(e => e.outerHTML.slice(0, 200));
}"""
ON_COPY = "addEventListener('copy', () => { window.copied = getSelection().toString(); })"


def read_through(reader: Reader) -> None:
    page = reader.page
    reader.open("index")
    language, count = page.get_attribute("html", "lang"), 0
    while True:
        illegible = page.evaluate(ILLEGIBLE)
        assert not illegible, (page.url, illegible)
        assert fits_sideways(page), page.url
        assert page.get_attribute("html", "lang") == language
        if not page.locator("#pager .next").count():
            break
        reader.follow(page.locator("#pager .next"))
        count += 1
    assert count == page.locator("#contents ol > li").count()
    for name in follow_ups():
        reader.follow(page.locator(f"#contents a[href*='{name}/']"))
        assert not page.evaluate(ILLEGIBLE) and fits_sideways(page), page.url


def check_nothing_is_given_away(reader: Reader, name: str) -> None:
    page = reader.page
    reader.open(f"{name}/index")
    reader.shoot(f"first_screen_{name}")
    assert not page.locator("main a[title]:visible").count(), f"{name} links a solution"
    listed = page.locator("#contents li ul a:visible").all_inner_texts()
    assert listed == page.locator("main h2:visible").all_inner_texts() and len(listed) == 2, name
    assert page.locator("main > details:not(#lesson, [open])").count() >= 2, name
    assert page.locator("main code:visible", has_text=f"practice {name}").count() == 1, name
    for address in judges_of(name):
        assert page.locator(f"main a[href='{address}']").first.is_visible(), name
    for follow_up, lesson in follow_ups().items():
        if other := {follow_up: lesson, lesson: follow_up}.get(name):
            assert page.locator(f"#pager a[href*='/{other}/']").is_visible(), name


def check_tabs(reader: Reader) -> None:
    page = reader.page
    for name, kind in (("Rust", "rust"), ("C++", "cpp")):
        reader.open_lesson("lights_out_simple")
        reader.press(page.locator(".tabs > button", has_text=name).first)
        reader.open_lesson("fliptile")
        assert page.locator(".tab:visible").count() == page.locator(".tabs").count() > 1
        assert page.locator(f".tab:visible pre.{kind}").count() == page.locator(".tabs").count()


def check_source(reader: Reader) -> None:
    page = reader.page
    reader.open_lesson("switches")
    lesson, link = page.url, page.locator(".accepted a", has_text=".cpp").first
    source = TESTDATA / "switches/solutions/accepted" / link.inner_text()
    reader.shoot("lesson")
    reader.follow(link)
    assert page.locator("main a:not([tabindex='-1'])").count() == 2, "lines are stops for Tab"
    page.evaluate(ON_COPY)
    reader.press(page.locator("#copy"))
    assert page.evaluate("copied").strip() == source.read_text("utf-8").strip()
    reader.shoot("source")
    if reader.can_pretend:
        with page.expect_download() as download:
            page.click("a[download]")
        saved = download.value
        assert (saved.suggested_filename, saved.path().read_bytes()) == (
            source.name,
            source.read_bytes(),
        )
    reader.follow(page.locator("#back"))
    assert page.url.partition("#")[0] == lesson and is_in_view(link)
    assert "Rust" in page.locator(".accepted a").first.inner_text()


def play_lights(reader: Reader) -> None:
    page = reader.page
    reader.open_lesson("lights_out_simple")
    puzzle, status = page.locator(".play"), page.locator(".play [role=status]")
    while puzzle.locator(".forced").count():  # exercise 1
        reader.press(puzzle.locator(".forced").first)
        assert is_in_view(status)
    assert puzzle.locator(".board > .lit").count() == 1 and "bad" in status.evaluate(
        "e => e.className"
    )
    reader.shoot("chased")
    puzzle.locator(".random").focus()
    page.keyboard.press("Tab")
    event = "new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true, cancelable: true})"
    assert page.evaluate(f"document.activeElement.dispatchEvent({event})"), "Alt+Left is swallowed"
    puzzle.locator("select").select_option(index=5)
    reader.press(puzzle.locator(".try-all"))
    assert is_in_view(status) and is_in_view(puzzle.locator("h4").first)
    assert not small_targets(page, ".play :is(button, select)")
    reader.shoot("tried")
    reader.press(puzzle.locator(".solutions button").last)
    assert is_in_view(puzzle.locator(".board").first)
    puzzle.locator("select").select_option(index=1)  # 2×3, where one board in nine has no chase
    for _ in range(60):
        puzzle.locator(".random").dispatch_event("click")
        assert puzzle.locator(".forced").count(), "a random board has failed already"
    check_lights(puzzle.element_handle(), Random(reader.language))
    if reader.can_pretend:
        page.emulate_media(forced_colors="active")
        puzzle.locator("select").select_option(index=0)
        puzzle.locator(".board").first.scroll_into_view_if_needed()
        colours = "all => new Set(all.map(e => getComputedStyle(e).backgroundColor)).size"
        assert puzzle.locator(".board > button").evaluate_all(colours) == 2
        reader.shoot("forced_colours")
        page.emulate_media(forced_colors="none")


def check_longest_message(reader: Reader) -> None:
    page, size = reader.page, reader.page.viewport_size
    assert size
    reader.open_lesson("lights_out_simple")
    page.locator(".play select").select_option(index=6)  # 4×4, with one corner lit
    reader.press(page.locator(".try-all"))
    reader.press(page.locator(".quiet button").first)
    for width in (360, 481, 601, 801, 1000, 1024, 1251, 1920):
        page.set_viewport_size({"width": width, "height": 768})
        reader.settle()
        assert page.locator(".status").evaluate("e => e.scrollHeight <= e.clientHeight"), width
    page.set_viewport_size(size)


def check_arrows(reader: Reader) -> None:
    reader.open_lesson("lights_out_simple")
    reader.page.locator(".play .random").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Space"):
        reader.page.keyboard.press(key)
    assert reader.page.locator(".board > button").nth(7).get_attribute("aria-pressed") == "true"


def play_triangles(reader: Reader) -> None:
    page = reader.page
    reader.open_lesson("sign_triangle")
    flipping, search = page.locator("[data-play=triangle]"), page.locator("[data-play=search]")
    check_flipping(flipping.element_handle())
    check_search(search.element_handle(), Random(reader.language))
    search.locator("select").select_option("8")
    for button in ("prune", "end"):
        reader.press(search.locator(f"button.{button}"))
        assert is_in_view(search.locator("[role=status]"))
        reader.shoot(button)
    size = page.viewport_size
    assert size
    scroll_to(search.locator(".readout"), 52)
    assert is_in_view(search.locator(".tree")) and is_in_view(search.locator("button.step"))
    reader.shoot("tree")
    page.set_viewport_size({"width": 320, "height": 640})
    outside = (
        "all => all.map(e => e.getBoundingClientRect()).some(b => b.left < 0 || b.right > 320)"
    )
    assert not page.locator(".sign").evaluate_all(outside)
    page.set_viewport_size(size)


def check_game(reader: Reader) -> None:
    reader.open("hero_guess/index")
    lesson = reader.page.url
    reader.follow(reader.page.locator("main .button"))
    reader.page.wait_for_selector("#groups .candidate:visible")
    reader.shoot("game")
    reader.follow(reader.page.locator("header a"))
    assert reader.page.url == lesson
    reader.follow(reader.page.locator("main .button"))
    reader.page.select_option("#language", "en" if reader.language else "zh-Hant")
    reader.follow(reader.page.locator("header a"))
    assert reader.page.url.endswith("index.html" if reader.language else "index.zh.html")


def check_print(reader: Reader) -> None:
    reader.open_lesson("fliptile")
    reader.page.emulate_media(media="print")
    link = reader.page.locator("a[href*=find_the_bug]").first
    assert "find_the_bug.cpp" in link.evaluate("e => getComputedStyle(e, '::after').content")
    assert not reader.page.locator("#lesson > summary").is_visible()
    assert reader.page.locator("main > h2:visible").count() == 1, "the hints' heading is empty"
    reader.open("rust")
    assert reader.page.locator(".tab:visible").count() == 2
    reader.page.emulate_media(media="screen")


def check_handout(reader: Reader, handout: Path) -> None:
    page = reader.page
    page.goto((handout / "index.html").as_uri())
    reader.shoot("how_to")
    reader.follow(page.locator(f"a[href$='fliptile{reader.language}.html']"))
    assert page.title().isascii() != bool(reader.language)
    assert fits_sideways(page) and page.locator("meta[name=viewport]").count()
    reader.shoot("statement")
    reader.follow(page.locator("a").first)
    assert "python judge.py practice" in page.inner_text("body")
    assert is_in_view(page.locator("li").first)


def main() -> int:
    browser = sys.argv[1]
    site, handout, shots = (Path(arg).resolve() for arg in sys.argv[2:])
    with browser_session(browser) as session:
        for name, (width, height, dark, language) in READERS.items():
            page = session.new_page(width, height, dark)
            reader = Reader(page, site, f"{shots}/{browser}_{name}", language, session.is_chromium)
            read_through(reader)
            for lesson in course_order():
                check_nothing_is_given_away(reader, lesson)
            check_places(reader)
            check_presses(reader)
            check_tabs(reader)
            check_source(reader)
            check_arrows(reader)
            check_longest_message(reader)
            play_lights(reader)
            play_triangles(reader)
            check_game(reader)
            check_handout(reader, handout)
            if reader.can_pretend:
                check_print(reader)
    return print_totals(len(READERS), 0)


if __name__ == "__main__":
    sys.exit(main())
