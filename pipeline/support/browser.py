"""Finding and starting a Chrome or Chromium."""

from __future__ import annotations

import ctypes.util
import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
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
FLAGS = (
    # Without it, a machine with no GPU gets no WebGL.
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# Mesa draws the game in about a third of the time of Chromium's own software WebGL, and keeps its shaders.
_MESA_FLAGS = ("--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist", "--disable-gpu-compositing")
_MESA_SETTINGS = {"EGL_PLATFORM": "surfaceless", "LIBGL_ALWAYS_SOFTWARE": "1"}
_RENDERER = """() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    return gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL) ?? "";
}"""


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


def launch(playwright: Playwright, *, may_use_mesa: bool = True) -> Browser:
    """Starts the machine's browser, or else Playwright's own download."""
    from playwright.sync_api import Error

    if may_use_mesa and sys.platform == "linux" and ctypes.util.find_library("EGL_mesa"):
        browser = _start(playwright, _MESA_FLAGS, _MESA_SETTINGS)
        with suppress(Error), browser.new_page() as page:
            if "llvmpipe" in page.evaluate(_RENDERER):
                return browser
        browser.close()
    return _start(playwright, (), {})


def _start(playwright: Playwright, flags: Sequence[str], settings: Mapping[str, str]) -> Browser:
    from playwright.sync_api import Error

    try:
        return playwright.chromium.launch(
            executable_path=find_browser(), args=[*FLAGS, *flags], env={**child_environment(**settings)}
        )
    except Error as error:
        raise ToolError(
            "Chromium",
            f"it did not start ({error.message.splitlines()[0]}).",
            f"Install Chrome or Chromium, name one in {_SETTING}, or run `playwright install chromium`.",
        ) from None
