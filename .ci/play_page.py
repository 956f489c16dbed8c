"""Plays hero_page in Chromium, and leaves screenshots in the given folder."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from judging.build.programs import build
from judging.paths import source_of
from judging.report.lines import print_totals

SCREENS = {"phone": (360, 640), "projector": (1280, 720)}
CLIPPED = """() => [...document.querySelectorAll('html, .name, .nickname, button')]
    .filter(e => e.scrollWidth > e.clientWidth + (e.tagName == 'HTML' ? 0 : 1)).length"""


def group_of(page: Page, rank: int) -> int:
    """Looks as a player does: on a phone, tab by tab."""
    for group in range(3):
        if (tab := page.locator("#tabs button").nth(group)).is_visible():
            tab.click()
        if page.locator("section").nth(group).locator(f"[data-rank='{rank}']").is_visible():
            return group
    raise AssertionError(f"rank {rank} is in no group")


def guess(page: Page, rank: int, by_keyboard: bool) -> None:
    for candidates in (27, 9, 3):
        assert page.locator("#groups .candidate").count() == candidates
        assert page.evaluate(CLIPPED) == 0, "something overflows sideways"
        group = group_of(page, rank)
        if by_keyboard:
            page.keyboard.press(str(group + 1))
        else:
            page.locator("#answers button").nth(group).click()
    assert page.locator(f"#reveal [data-rank='{rank}']").is_visible()
    assert page.evaluate(CLIPPED) == 0, "something overflows sideways"


def play(page: Page, shots: Path) -> None:
    first_deal = page.inner_text("#groups")
    page.screenshot(path=f"{shots}_deal.png")
    page.keyboard.press("2")
    page.check("#how")
    page.screenshot(path=f"{shots}_how.png")
    page.click("#undo")
    assert page.inner_text("#groups") == first_deal
    for by_keyboard in (False, True):
        for rank in range(1, 28):
            page.select_option("#language", index=rank % 3)
            guess(page, rank, by_keyboard)
            if rank == 13:
                page.screenshot(path=f"{shots}_hero.png")
            page.keyboard.press("Enter") if by_keyboard else page.click("#again")


def main() -> int:
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    game = folder / "game.html"
    argv = build(source_of("hero_page")).with_args("--seed", 108, "--lang", "zh-hans").argv
    game.write_bytes(subprocess.check_output(argv))
    complaints: list[object] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (width, height) in SCREENS.items():
            page = browser.new_page(
                viewport={"width": width, "height": height}, reduced_motion="reduce", offline=True
            )
            page.on("console", lambda message: complaints.append(message.text))
            page.on("pageerror", lambda error: complaints.append(error))
            page.goto(game.as_uri())
            play(page, folder / name)
    print(*complaints, sep="\n", end="")
    return print_totals(len(SCREENS), len(complaints))


if __name__ == "__main__":
    sys.exit(main())
