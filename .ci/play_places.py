"""A reader who leaves a lesson and comes back finds the same place, unfolded."""

from __future__ import annotations

from browsing import Reader, is_in_view, scroll_to, top_of
from playwright.sync_api import Locator

TOP_OF_FOCUSED_TEXT = """() => {
    const text = document.createRange();
    text.selectNodeContents(document.activeElement);
    return text.getBoundingClientRect().top;
}"""


def click_through(reader: Reader, link: Locator) -> None:
    with reader.page.expect_navigation():
        reader.click_where_it_is(link)
    reader.settle()


def open_first_fold(reader: Reader) -> Locator:
    fold = reader.page.locator("#lesson details").first
    scroll_to(fold, 300)
    reader.click_where_it_is(fold.locator("summary"))
    assert fold.get_attribute("open") is not None
    return fold


def check_tab_goes_on_from(reader: Reader, link: Locator) -> None:
    reader.page.keyboard.press("Tab")
    following = link.locator("xpath=following::a[1]")
    assert following.evaluate("e => e === document.activeElement"), "Tab starts afresh"


def check_coming_back(reader: Reader) -> None:
    page = reader.page
    reader.open_lesson("xor_basis")
    hint, link = open_first_fold(reader), page.locator("a[href*=find_the_bug]").first
    scroll_to(link, 300)
    for way in ("link", "reload", "Back") if reader.can_pretend else ("link", "reload"):
        if way == "reload":
            page.reload()
        else:
            click_through(reader, link)
            if way == "link":
                click_through(reader, page.locator("#back"))
            else:
                page.go_back()
        reader.settle()
        assert link.is_visible() and abs(top_of(link) - 300) < 3, (way, top_of(link))
        assert hint.get_attribute("open") is not None, way
        if way == "link":
            check_tab_goes_on_from(reader, link)
            scroll_to(link, 300)


def check_link_to_a_technique(reader: Reader) -> None:
    reader.open_lesson("xor_basis")
    link = reader.page.locator("#lesson a[href*=switches]").first
    scroll_to(link, 300)
    click_through(reader, link)
    assert reader.page.locator(":target").is_visible()
    assert 40 < top_of(reader.page.locator(":target")) < 120


def check_translation(reader: Reader) -> None:
    page = reader.page
    figure = page.locator("#lesson img").last  # far below the heading of its section
    for by_keyboard in (False, True):
        reader.open_lesson("robot_tower")
        scroll_to(figure, 70)
        reader.settle()
        if by_keyboard:
            while page.evaluate("document.activeElement.id") != "translation":
                page.keyboard.press("Shift+Tab")
            reader.follow(page.locator("#translation"))
        else:
            page.locator("#theme").focus()
            # Firefox rounds the position, some frames after a scroll.
            assert abs(top_of(figure) - 70) <= 1, "focus in the top bar scrolls"
            click_through(reader, page.locator("#translation"))
        assert figure.is_visible() and abs(top_of(figure) - 70) < 10, top_of(figure)
    reader.shoot("translated")


def check_links_to_puzzles(reader: Reader) -> None:
    reader.open("index")
    links = reader.page.locator("#puzzles a[href*='#']")
    assert links.count() == 4
    for index in range(4):
        reader.open("index")
        links.nth(index).scroll_into_view_if_needed()
        click_through(reader, links.nth(index))
        assert is_in_view(reader.page.locator(".play:target h3"))


def check_back_after_translation(reader: Reader) -> None:
    page = reader.page
    reader.open_lesson("xor_basis")
    answer, figure = open_first_fold(reader), page.locator("#lesson img").first
    for at_the_top in (True, False):
        page.evaluate("scrollTo(0, 0)") if at_the_top else scroll_to(figure, 70)
        click_through(reader, page.locator("#translation"))
        assert answer.locator("p").first.is_visible(), "a fold has closed"
    scroll_to(answer, 300)
    reader.settle()
    page.locator("#to-contents").evaluate("e => e.click()")
    reader.settle()
    page.evaluate("new Promise(done => { onpopstate = done; history.back(); }).then(() => 0)")
    reader.settle()
    assert abs(top_of(answer) - 300) < 3, top_of(answer)


def check_ways_back_from_a_source(reader: Reader) -> None:
    page = reader.page
    reader.open("cardiology/solutions/wrong_answer/find_the_bug-cpp")  # as in a new tab
    click_through(reader, page.locator("#translation"))
    click_through(reader, page.locator("#back"))
    link = page.locator("a[href*=find_the_bug]").first
    assert link.is_visible() and is_in_view(link)
    check_tab_goes_on_from(reader, link)
    reader.open("rust")
    primer = page.url
    reader.follow(page.locator("main a[title*=template]").first)
    reader.follow(page.locator("#back"))
    assert page.url.partition("#")[0] == primer


def check_a_page_without_a_twin(reader: Reader) -> None:
    page = reader.page
    page.goto((reader.site / "the-project/scripts/manual/rules.html").as_uri())
    reader.settle()
    table = page.locator("#flags-and-keys ~ .scroll").first
    assert table.evaluate("e => e.scrollWidth <= e.clientWidth"), "the meanings are off the screen"
    scroll_to(table, 200)
    assert not page.locator("#untranslated").is_visible()
    reader.click_where_it_is(page.locator("#translation"))
    reader.settle()
    word = page.locator("#untranslated")
    assert is_in_view(word) and word.evaluate("e => e.checkVisibility({checkOpacity: true})")
    assert abs(top_of(table) - 200) < 3, top_of(table)
    reader.shoot("untranslated")


def check_the_link_below_the_title(reader: Reader) -> None:
    reader.open("xor_basis/index")
    hint = reader.page.locator("main details").first
    reader.press(hint.locator("summary"))
    reader.follow(reader.page.locator("h1 + p a").first)
    assert hint.get_attribute("open") is not None


def check_focus_in_the_contents(reader: Reader) -> None:
    page, size = reader.page, reader.page.viewport_size
    assert size
    page.set_viewport_size({"width": 640, "height": 360})  # a projector at 200%
    reader.open("index")
    page.locator("#contents a").last.focus()
    for _ in range(20):
        page.keyboard.press("Shift+Tab")
        reader.settle()
        # Firefox may leave a link's padding behind the bar, so its text is what counts.
        assert page.evaluate(TOP_OF_FOCUSED_TEXT) >= 48, "the focus is behind the bar"
    page.set_viewport_size(size)


def check_places(reader: Reader) -> None:
    check_coming_back(reader)
    check_link_to_a_technique(reader)
    check_translation(reader)
    check_links_to_puzzles(reader)
    check_back_after_translation(reader)
    check_ways_back_from_a_source(reader)
    check_a_page_without_a_twin(reader)
    check_the_link_below_the_title(reader)
    check_focus_in_the_contents(reader)
