"""A page in any engine, driven through WebDriver with real clicks and keys. It knows no game."""

import json
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from selenium.webdriver import ActionChains

from pipeline.support.node import run_tool

PATIENCE_SECONDS = 90
THE_DRIVER_NEEDS = [["Object", "hasOwn"]]
CHARSET = b'<meta charset="utf-8">'
REACHABLE = """[...document.querySelectorAll(arguments[0])]
    .find((element) => element.getClientRects().length > 0 && !element.closest("[inert]"))"""

AT_REST = """Promise.allSettled([
    ...[...document.images].map((image) => image.decode()),
    ...document.getAnimations()
        .filter(({ playState }) => playState === "running")
        .filter(({ effect }) => effect.getComputedTiming().endTime < 2000)
        .map((animation) => animation.finished),
]).then(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))"""


class Tab:
    def __init__(self, engine, driver, pictures):
        self.engine, self.driver, self.pictures = engine, driver, pictures
        driver.set_script_timeout(PATIENCE_SECONDS)

    def open(self, address, size=(800, 500)):
        """`size` is the page's, without the window's bars."""
        self.driver.get("about:blank")
        window, inner = self.driver.get_window_size(), self.value("[innerWidth, innerHeight]")
        if tuple(inner) != size:
            self.driver.set_window_size(
                window["width"] + size[0] - inner[0], window["height"] + size[1] - inner[1]
            )
        self.driver.get(address)

    def enter_frame(self):
        self.driver.switch_to.frame(self.find("iframe"))

    def value(self, expression, *arguments):
        return self.driver.execute_script(f"return ({expression})", *arguments)

    def until(self, expression, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.value(expression, *arguments)):
            if self.faults() or time.monotonic() > deadline:
                picture = self.screenshot("failure")
                raise AssertionError(f"Waited for {arguments or expression}: {self.faults()}. See {picture}")
            time.sleep(0.03)
        return found

    def find(self, selector):
        """Waits for the first match that a player can reach."""
        return self.until(REACHABLE, selector)

    def click(self, selector):
        self.find(selector).click()

    @contextmanager
    def holding(self, keys):
        """WebKit's driver remembers one letter at a time, so hold one at most, with any of `Keys`."""
        for key in keys:
            ActionChains(self.driver).key_down(key).perform()
        yield
        for key in keys:
            ActionChains(self.driver).key_up(key).perform()

    def faults(self):
        """Errors, failed files and policy violations so far, in a page that `watched` served."""
        return self.value("window.faults")

    def screenshot(self, name):
        path = self.pictures / f"{self.engine}-{name}.png"
        self.value(AT_REST)
        self.driver.save_screenshot(path)
        return path


def watched(*, is_aged):
    """A `rewrite` for `serve`. An aged page loses every global and member that the floor's browsers lack."""
    script = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")
    call = f"<script>{{{script}\nwatch(); remove({json.dumps(_missing() if is_aged else [])});}}</script>"

    def rewrite(name, content):
        # Ahead of the page's policy, which would refuse it.
        is_page = content and name.endswith(".html")
        return content.replace(CHARSET, CHARSET + call.encode(), 1) if is_page else content

    return rewrite


@cache
def _missing():
    return [pair for pair in json.loads(run_tool("floor.mjs", "--missing")) if pair not in THE_DRIVER_NEEDS]
