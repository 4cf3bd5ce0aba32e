"""Finding and starting a Chrome or Chromium."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from pipeline.support.environment import child_environment, key_hidden
from pipeline.support.errors import ToolError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

_SETTING = "MONSTER_BLOCK_BROWSER"
_CANDIDATES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_FLAGS = (
    # Without it, a machine with no GPU gets no WebGL.
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_browser() -> str | None:
    chosen = os.environ.get(_SETTING)
    if chosen and not shutil.which(chosen):
        raise ToolError(
            _SETTING, f"{chosen} is not a program.", "Set it to a Chrome or Chromium, or unset it."
        )
    return next(filter(None, map(shutil.which, [chosen] if chosen else _CANDIDATES)), None)


@contextmanager
def running_playwright() -> Iterator[Playwright]:
    from playwright.sync_api import sync_playwright

    with ExitStack() as running:
        with key_hidden():
            playwright = running.enter_context(sync_playwright())
        yield playwright


def launch(playwright: Playwright) -> Browser:
    """Starts the machine's browser, or else Playwright's own download."""
    from playwright.sync_api import Error

    try:
        return playwright.chromium.launch(
            executable_path=find_browser(), args=_FLAGS, env={**child_environment()}
        )
    except Error as error:
        raise ToolError(
            "Chromium",
            f"it did not start ({error.message.splitlines()[0]}).",
            f"Install Chrome or Chromium, name one in {_SETTING}, or run `playwright install chromium`.",
        ) from None
