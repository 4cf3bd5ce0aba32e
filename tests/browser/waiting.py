"""Playwright's own waits look only twice a second, which over all the tests comes to minutes."""

import time
from contextlib import suppress

from playwright.sync_api import Error

POLL_MILLISECONDS = 25


def attached(locator, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        # The page may be navigating.
        with suppress(Error):
            if locator.count():
                return
        locator.page.wait_for_timeout(POLL_MILLISECONDS)
    raise AssertionError(f"Waited {seconds} s for {locator}.")
