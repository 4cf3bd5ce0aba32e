"""Drives the game's page as a player would, with the clock in the test's hands."""

import math
import time
from urllib.parse import urlencode

from pipeline.games.monster_block.verify.driver import Driver
from tests.browser.waiting import attached

# Longer than the gap within which presses count as one burst, in milliseconds.
BREATH = 450
# Wider than the distance within which they do, in pixels.
MASH_RADIUS = 80
ROUND_TICKS = 4500
BLOCK = "2026-01-01"
DESK = (1440, 900)
PHONES = [(390, 844), (320, 568), (844, 390)]


class Game:
    def __init__(self, page, frame=None):
        """`frame` is the iframe that holds the game, when the page embeds it."""
        self.page = page
        self.frame = frame or page.main_frame
        driver = Driver(self.frame)
        self.visible, self.step, self.hold = driver.control, driver.step, driver.hold
        self.errors = []
        self.last_spot, self.last_time = (math.inf, math.inf), 0
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @classmethod
    def open(cls, page, url, fragment="", **query):
        """Opens the home screen, frozen: it draws only on `step`. A parameter set to None is left out."""
        game = cls(page)
        page.goto(address(url, fragment, **query))
        return game.ready()

    def ready(self):
        attached(self.frame.locator("body[data-ready]"))
        return self

    @property
    def screen(self):
        return self.frame.locator("body").get_attribute("data-screen")

    def wait_for(self, screen):
        attached(self.frame.locator(f'body[data-screen="{screen}"]'))

    def control(self, action):
        return self.visible(f'[data-action="{action}"]')

    def value(self, name):
        return self.visible(f'[data-value="{name}"]')

    def click(self, action):
        self.aim_at(f'[data-action="{action}"]')

    def aim_at(self, selector):
        """Two quick clicks on one spot would count as mashing, even if another button has appeared there."""
        target = self.visible(selector)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(spot, self.last_spot) < MASH_RADIUS:
            self.page.wait_for_timeout(max(0, BREATH - 1000 * (time.monotonic() - self.last_time)))
        target.click()
        self.last_spot, self.last_time = spot, time.monotonic()

    def choose(self, monster):
        self.aim_at(f'[data-monster="{monster}"]')
        self.until("monsterBlock.snapshot().model !== 'loading'")

    def play(self):
        self.click("play")
        self.wait_for("round")
        return self

    def tap(self, key, ticks=1):
        self.page.keyboard.press(key)
        return self.step(ticks)

    def smash(self):
        """Scores some points, on any block, with a stomp and a few seconds of clawing."""
        self.tap("KeyR")
        return self.hold("KeyW", "Space", ticks=400)

    def finish(self, *, patiently=False):
        """Tab cuts the result's arrival short. One that a script sends moves no focus."""
        snapshot = self.step(ROUND_TICKS)
        if not patiently:
            self.frame.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab' }))")
        attached(self.frame.locator("#result:not([hidden], [data-arriving])"))
        return snapshot

    def snapshot(self):
        return self.frame.evaluate("monsterBlock.snapshot()")

    def probe(self):
        return self.frame.evaluate("monsterBlock.probe()")

    def until(self, condition, seconds=60):
        """Waits for a JavaScript expression. Playwright's own wait needs eval, which the page forbids."""
        return self.frame.evaluate(
            f"""async () => {{
                for (const deadline = Date.now() + {seconds * 1000}; Date.now() < deadline; ) {{
                    const value = ({condition});
                    if (value) return value;
                    await new Promise((resolve) => setTimeout(resolve, 20));
                }}
                throw new Error("The condition never came true.");
            }}"""
        )


def address(url, fragment="", **query):
    defaults = {"debug": "frozen", "quality": "low", "block": BLOCK}
    given = {name: value for name, value in (defaults | query).items() if value is not None}
    return f"{url}?{urlencode(given)}" + (f"#{fragment}" if fragment else "")
