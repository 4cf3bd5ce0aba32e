"""Monster Block's page, wherever it is shown."""

from playwright.sync_api import Frame, Page

from pipeline.site.verify.places import ALLOW, SANDBOX, find_frame, host_page

__all__ = ["ALLOW", "MARKER", "SANDBOX", "TITLE", "find_game", "host_page"]

TITLE = "Monster Block"
MARKER = "body[data-screen] #stage"


def find_game(page: Page, address: str) -> Frame:
    return find_frame(page, address, TITLE, MARKER)
