"""What the checks in a browser share."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import Browser, Locator, Page, sync_playwright

SMALL = """all => all.filter(e => e.checkVisibility() && e.getBoundingClientRect().height < 43.9)
    .map(e => e.outerHTML)"""
IN_VIEW = """e => { const box = e.getBoundingClientRect();
    return box.top >= 0 && box.bottom <= innerHeight + 1; }"""


@dataclass
class Session:
    browser: Browser
    complaints: list[object] = field(default_factory=list)

    @property
    def is_chromium(self) -> bool:
        """Only that can be made to pretend a touch screen, darkness, forced colours or paper."""
        return self.browser.browser_type.name == "chromium"

    def new_page(self, width: int, height: int, dark: bool = False) -> Page:
        if self.is_chromium:
            page = self.browser.new_page(
                viewport={"width": width, "height": height},
                color_scheme="dark" if dark else "light",
                has_touch=width < 1000,
                reduced_motion="reduce",
                offline=True,
            )
        else:
            page = self.browser.new_page(viewport={"width": width, "height": height})
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(error))
        return page


@contextmanager
def browser_session(name: str) -> Iterator[Session]:
    """Debian's "chromium" or "firefox-esr". An error or a fetch in any page fails the check."""
    with sync_playwright() as playwright:
        program = shutil.which(name)
        if name == "chromium":
            session = Session(playwright.chromium.launch(executable_path=program))
        else:
            browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program)
            session = Session(browser)
        yield session
    assert not session.complaints, session.complaints


def small_targets(page: Page, selector: str) -> list[str]:
    """Those that a finger would miss."""
    return list(page.locator(selector).evaluate_all(SMALL))


def is_in_view(target: Locator) -> bool:
    return bool(target.evaluate(IN_VIEW))


def fits_sideways(page: Page) -> bool:
    return bool(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
