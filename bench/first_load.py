"""What a first visit downloads before Play works."""

import gzip
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page

MOST_BYTES = {"en": 360_000, "zh-Hans": 420_000}


def first_load(page: Page, address: str, dist: Path, language: str) -> dict[str, int]:
    """The gzipped size of each file that was asked for by the time that the page was ready."""
    page.goto(f"{address}?debug=frozen&lang={language}", wait_until="commit")
    page.locator("body[data-ready]").wait_for(state="attached")
    fetched = page.evaluate(
        "document.fonts.ready.then(() => performance.getEntriesByType('resource').map(({ name }) => name))"
    )
    names = {urlsplit(url.removeprefix(address)).path for url in fetched if url.startswith(address)}
    return {name: len(gzip.compress((dist / name).read_bytes())) for name in sorted({"index.html", *names})}
