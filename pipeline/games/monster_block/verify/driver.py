"""The game in a frame, played with real clicks and keys and a stepped clock."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Frame, Locator, Page

from pipeline.site.verify.results import expect

_BREATH_MILLISECONDS = 400
_POLL_MILLISECONDS = 100
_PATIENCE_MILLISECONDS = 30_000


@dataclass(frozen=True)
class Driver:
    frame: Frame

    @property
    def page(self) -> Page:
        return self.frame.page

    def control(self, selector: str) -> Locator:
        """Several screens have a Retry; this is the one that the player can reach."""
        return self.frame.locator(f".screen:not([inert]) {selector}:visible")

    def press(self, action: str) -> None:
        self.click(self.control(f'[data-action="{action}"]'))

    def click(self, control: Locator) -> None:
        # The game takes quicker clicks on one spot for mashing.
        self.page.wait_for_timeout(_BREATH_MILLISECONDS)
        control.click()

    def step(self, ticks: int = 1) -> dict[str, Any]:
        return dict(self.frame.evaluate("n => (monsterBlock.step(n), monsterBlock.snapshot())", ticks))

    def hold(self, *keys: str, ticks: int) -> dict[str, Any]:
        for key in keys:
            self.page.keyboard.down(key)
        state = self.step(ticks)
        for key in keys:
            self.page.keyboard.up(key)
        return state

    def wait_until(self, condition: str, otherwise: str) -> None:
        """Playwright's own wait needs eval, which the page's security policy forbids."""
        for _ in range(_PATIENCE_MILLISECONDS // _POLL_MILLISECONDS):
            if self.frame.evaluate(condition):
                return
            self.page.wait_for_timeout(_POLL_MILLISECONDS)
        expect(self.frame.evaluate(condition), otherwise)


def with_stepped_clock(address: str) -> str:
    parts = urlsplit(address)
    return parts._replace(query="&".join(filter(None, ["debug=frozen&lang=en", parts.query]))).geturl()
