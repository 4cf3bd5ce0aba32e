"""Someone who plays Bestia through its pages."""

import sqlite3
import time
from contextlib import closing
from itertools import count

from playwright.sync_api import expect

PHONE = (320, 568)
PASSWORD = "a long walk in the fog"
_DOUBLE_CLICK_SECONDS = 0.5
_numbers = count(1)


class Player:
    def __init__(self, server, page):
        self.server, self.page, self.faults = server, page, []
        self._acted_at = 0
        self.email = f"player{next(_numbers)}@example.org"
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("request", lambda sent: self._stays_on_site(sent.url))
        page.goto(server.url)

    def _stays_on_site(self, url):
        if not url.removeprefix("blob:").startswith((self.server.url, "data:")):
            self.faults.append(f"asked for {url}")

    def expect(self, selector):
        return expect(self.page.locator(selector).first)

    def sees(self, selector):
        self.expect(selector).to_be_visible()
        self.check_width()

    def check_width(self):
        # A phone widens its viewport to fit the page, so innerWidth would always agree.
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"{self.page.url} scrolls sideways"

    def follow(self, selector):
        with self.page.expect_navigation():
            self.page.locator(selector).first.click()
        self.check_width()

    def go_to(self, *paths):
        """By the tabs, then by the section's own."""
        for path, tabs in zip(paths, ("#tabs", ".subtabs"), strict=False):
            self.follow(f"{tabs} a[href='{path}']")

    def act(self, selector, clicks=1):
        """The page drops an action that follows another as closely as a double click."""
        self.page.wait_for_timeout(max(0, self._acted_at + _DOUBLE_CLICK_SECONDS - time.monotonic()) * 1000)
        with self.page.expect_response(lambda answer: answer.request.method == "POST"):
            self.page.locator(selector).last.click(click_count=clicks)
        self._acted_at = time.monotonic()
        self.expect("form[aria-busy]").to_have_count(0)

    def sign_up(self, name):
        self.follow("main a[href='/sign-up']")
        self.page.fill("#id_email", self.email)
        self.page.fill("#id_password", PASSWORD)
        # Only a browser with no script is asked.
        for zones in self.page.locator("#id_time_zone").all():
            zones.select_option(label="Paris (Europe)")
        self.page.dblclick("main form > button")
        self.sees("#id_name")
        self.page.fill("#id_name", name)
        self.follow("main form > button")
        self.expect(".menu summary").to_have_text(name)

    def stock(self, resource):
        return int(self.page.inner_text(f"#stores .{resource} .amount"))

    def seconds_until(self, countdown):
        until = self.page.locator(countdown).first.get_attribute("data-until")
        return int(until) - int(self.page.get_attribute("body", "data-now"))

    def stay_away(self, seconds):
        """Moves the stored clock on, as a burst of a higher speed would, by an exact amount."""
        with (
            closing(sqlite3.connect(self.server.database_url.removeprefix("sqlite:///"), 60)) as database,
            database,
        ):
            database.execute(
                "UPDATE installation_installation SET game_anchor = game_anchor + ?", [max(0, seconds)]
            )
        self.page.reload()
        self.check_width()
