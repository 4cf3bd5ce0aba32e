"""Where the game is played: at its own address, in the deployer's page, or in a host page made here."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Error, Frame, Page

from pipeline.support.errors import InputError
from pipeline.support.serve import serving
from pipeline.support.templating import render

ALLOW = "web-share; clipboard-write; autoplay; gamepad"
SANDBOX = "allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox"
_SEARCHES = 100
_POLL_MILLISECONDS = 100


@contextmanager
def host_page(game: str, sandbox: str = SANDBOX, allow: str = ALLOW) -> Iterator[str]:
    """Yields the address of a long page, on an origin of its own, that embeds the game."""
    with TemporaryDirectory() as folder:
        page = render("host.html.jinja", game=game, sandbox=sandbox, allow=allow)
        Path(folder, "index.html").write_text(page, encoding="utf-8")
        with serving(Path(folder)) as address:
            yield address


def find_frame(page: Page, address: str, title: str, marker: str) -> Frame:
    """Opens the address, and returns the frame that holds the game of this title, known by a selector."""
    try:
        reply = page.goto(address, wait_until="domcontentloaded")
    except Error as error:
        raise InputError(
            address, f"it did not open ({error.message.splitlines()[0]}).", "Check the address."
        ) from None
    if reply and not reply.ok:
        raise InputError(address, f"it gives HTTP {reply.status}.", "Check the address.")
    for _ in range(_SEARCHES):
        if frame := next((frame for frame in page.frames if _holds(frame, marker)), None):
            return frame
        # A lazy frame loads only once it is in view.
        for element in page.locator("iframe:visible").all():
            element.scroll_into_view_if_needed()
        page.wait_for_timeout(_POLL_MILLISECONDS)
    remedy = "Give the address of the game, or of a page whose iframe is allowed to show it."
    raise InputError(address, f"there is no {title} on this page or in its frames.", remedy)


def _holds(frame: Frame, marker: str) -> bool:
    try:
        return bool(frame.url) and frame.locator(marker).count() > 0
    except Error:
        return False  # It is navigating.
