"""Plays hero_page. Takes a browser's name, and a folder for screenshots."""

from __future__ import annotations

import base64
import subprocess
import sys
from pathlib import Path

from browsing import browser_session, small_targets
from playwright.sync_api import Page

from judging.commands.shared import our_program
from judging.report import print_totals

SCREENS = {
    "phone": (360, 640),
    "sideways": (640, 360),
    "tablet": (768, 1024),
    "projector": (1280, 720),
}
CLIPPED = """() => [...document.querySelectorAll('html, .name, .nickname, button')]
    .filter(e => e.scrollWidth > e.clientWidth + (e.tagName == 'HTML' ? 0 : 1)).length"""
OFF_SCREEN = """() => [...document.querySelectorAll('button')]
    .filter(e => e.getBoundingClientRect().bottom > innerHeight).length"""
TALL_PICTURE = """() => {
    const canvas = Object.assign(document.createElement('canvas'), {width: 20, height: 90});
    canvas.getContext('2d').fillRect(0, 0, 20, 90);
    return canvas.toDataURL().split(',')[1];
}"""


def group_of(page: Page, rank: int) -> int:
    """Looks as a player does: on a phone, tab by tab."""
    for group in range(3):
        if (tab := page.locator("#tabs button").nth(group)).is_visible():
            tab.click()
        if page.locator("section").nth(group).locator(f"[data-rank='{rank}']").is_visible():
            return group
    raise AssertionError(f"rank {rank} is in no group")


def guess(page: Page, rank: int, by_keyboard: bool) -> None:
    for left in (27, 9, 3):
        assert candidates(page) == left
        assert page.evaluate(CLIPPED) == 0, "something overflows sideways"
        group = group_of(page, rank)
        if by_keyboard:
            page.keyboard.press(str(group + 1))
        else:
            page.locator("#answers button").nth(group).click()
    page.wait_for_selector(f"#reveal [data-rank='{rank}']")  # the card turns first
    assert page.evaluate(CLIPPED) == 0, "something overflows sideways"


def play(page: Page, shots: Path, ranks: range) -> None:
    first_deal = page.inner_text("#groups")
    page.screenshot(path=f"{shots}_deal.png")
    page.keyboard.press("2")
    page.check("#how")
    page.screenshot(path=f"{shots}_how.png")
    page.click("#undo")
    assert page.inner_text("#groups") == first_deal
    for by_keyboard in (False, True):
        for rank in ranks:
            page.select_option("#language", index=rank % 3)
            guess(page, rank, by_keyboard)
            if rank == ranks[0]:
                page.screenshot(path=f"{shots}_hero.png")
            page.press("#again", "Enter") if by_keyboard else page.click("#again")


def check_layout(page: Page, is_projector: bool) -> None:
    assert page.evaluate(OFF_SCREEN) == 0, "a button is off the screen"
    card = page.locator(".card:visible").first.bounding_box()
    assert card and 0.5 < card["width"] / card["height"] < 2, "the cards are strips"
    assert not is_projector or "U" in page.locator("#keys:visible").inner_text()
    if not is_projector:
        assert not small_targets(page, "button, select, label")
        page.locator("#tabs button").nth(1).click()
        assert page.locator("#answers .open").all_inner_texts() == ["在第 2 组"]


def candidates(page: Page) -> int:
    return page.locator("#groups .candidate").count()


def check_slips(page: Page) -> None:
    """What a hand does by accident costs no more than one answer."""
    page.locator("#answers button").first.focus()
    for _ in range(6):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert candidates(page) == 9
    page.click("#again")
    page.keyboard.press("1")
    page.press("#undo", "Enter")
    assert page.evaluate("document.activeElement.id") == "prompt", "Undo has lost the focus"
    page.keyboard.press("1")
    page.keyboard.press("Enter")
    assert candidates(page) == 9
    page.locator("#answers button").first.focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    assert page.is_visible("#reveal"), "one Enter too many took the card away"
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "again"


def check_double_click_and_back(page: Page) -> None:
    page.click("#again")
    page.locator("#answers button").first.dblclick()
    assert candidates(page) == 9
    page.locator("#answers button").first.click()
    page.locator("#answers button").first.click()
    page.locator("#undo").click(click_count=3)
    assert candidates(page) == 27, "a quick Undo is lost"
    page.select_option("#language", "en")
    page.check("#how")
    page.goto("about:blank")
    page.go_back()
    assert page.input_value("#language") == page.get_attribute("html", "lang")
    assert page.is_checked("#how") == bool(page.locator("#groups.how").count())


def write_game(path: Path, *flags: object) -> str:
    game = our_program("hero_page").with_args("--seed", 108, "--lang", "zh-hans", *flags)
    path.write_bytes(subprocess.check_output(game.argv))
    return path.as_uri()


def check_portrait(page: Page, folder: Path) -> None:
    (folder / "pictures").mkdir(exist_ok=True)
    picture = base64.b64decode(page.evaluate(TALL_PICTURE))
    pixels = picture.index(b"IDAT") + 4
    (folder / "pictures/1.png").write_bytes(picture)
    (folder / "pictures/2.png").write_bytes(picture[: pixels + 2])
    (folder / "pictures/3.png").write_bytes(picture[:pixels] + b"damage" + picture[pixels + 6 :])
    page.goto(write_game(folder / "portrait.html", "--pictures", folder / "pictures"))
    for damaged in (2, 3):
        page.wait_for_selector(f"[data-rank='{damaged}'] .portrait > svg", state="attached")
    page.wait_for_function("() => [...document.images].every(image => image.complete)")
    shown = page.locator("[data-rank='1'] .portrait > *")
    looks = shown.evaluate_all(
        "all => all.map(e => [e.naturalHeight, getComputedStyle(e).objectFit])"
    )
    assert looks == [[90, "contain"]], "a portrait replaces the face, and is shown whole"


def main() -> int:
    browser = sys.argv[1]
    folder = Path(sys.argv[2], browser).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    game = write_game(folder / "game.html")
    with browser_session(browser) as session:
        for place, (name, size) in enumerate(SCREENS.items()):
            page = session.new_page(*size)
            page.goto(game)
            check_layout(page, name == "projector")
            check_slips(page)
            if session.is_chromium:  # Firefox's driver can do neither
                check_double_click_and_back(page)
            page.goto(game)
            play(page, folder / name, range(1 + place, 28, len(SCREENS)))  # they share the heroes
        check_portrait(page, folder)
    return print_totals(len(SCREENS), 0)


if __name__ == "__main__":
    sys.exit(main())
