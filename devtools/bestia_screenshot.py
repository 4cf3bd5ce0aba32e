"""Takes Bestia's pictures from a World that the bot has played: python -m devtools.bestia_screenshot"""

import io
import os
from collections.abc import Sequence

from PIL import Image, ImageDraw
from playwright.sync_api import BrowserContext, Page, sync_playwright

from bestia.server.startup import start_django
from devtools.bestia_server import environment, running_bestia
from pipeline.games.bestia.palette import bestia_palette
from pipeline.project import Project
from pipeline.support.browser import launch
from pipeline.support.resources import DEFAULTS

_PHONE, _WIDE, _HEIGHT, _GAP = 360, 700, 720, 16
_SHARPNESS = 1.25
_NEWCOMER, _VETERAN = "Little Wren", "Red Antler"
# For each picture, its screens: whose, which page, and how wide.
_PICTURES = {
    "bestia": [(_VETERAN, "home", _PHONE), (_VETERAN, "map", _WIDE), (_VETERAN, "bestiary", _PHONE)],
    "bestia-first-steps": [(_NEWCOMER, page, _PHONE) for page in ("home", "inhabitants", "{tracks}")],
    "bestia-village": [(_VETERAN, page, _PHONE) for page in ("beasts", "bestiary/{strongest}", "buildings")],
}
_IMAGES_SHOW = "Promise.all([...document.images].map((image) => ((image.loading = 'eager'), image.decode())))"


def main() -> None:
    ground = bestia_palette(Project(DEFAULTS))["ui"]["line"]
    with running_bestia(DEFAULTS, "--no-passes") as server:
        own = environment(DATABASE_URL=server.database_url, BESTIA_PROJECT=str(DEFAULTS))
        os.environ.clear()
        os.environ.update(own)
        start_django()
        from devtools.bestia_showcase import stage

        sessions, places = stage(_NEWCOMER, _VETERAN)
        with sync_playwright() as playwright:
            browser = launch(playwright).new_context(device_scale_factor=_SHARPNESS, reduced_motion="reduce")
            for name, screens in _PICTURES.items():
                shots = []
                for chief, page, width in screens:
                    browser.add_cookies([{"name": "sessionid", "value": sessions[chief], "url": server.url}])
                    shots.append(_shoot(browser, server.url + page.format(**places), width))
                picture = DEFAULTS / "docs" / f"{name}.webp"
                _side_by_side(shots, ground).save(picture, quality=80, method=6)
                print(f"Wrote {picture.relative_to(DEFAULTS)}")


def _shoot(browser: BrowserContext, address: str, width: int) -> Image.Image:
    with browser.new_page() as page:
        page.set_viewport_size({"width": width, "height": _HEIGHT})
        answer = page.goto(address, wait_until="networkidle")
        if not (answer and answer.ok):
            raise RuntimeError(f"{address} did not open.")
        if address.endswith("/map"):
            _drag_inland(page)
        page.evaluate(_IMAGES_SHOW)
        return Image.open(io.BytesIO(page.screenshot()))


def _drag_inland(page: Page) -> None:
    """The map opens on the Home, which is by the sea. The pause keeps it from gliding on."""
    page.mouse.move(300, 320)
    page.mouse.down()
    page.mouse.move(220, 245, steps=4)
    page.wait_for_timeout(400)
    page.mouse.up()
    page.wait_for_timeout(1500)


def _side_by_side(shots: Sequence[Image.Image], ground: str) -> Image.Image:
    size = sum(shot.width + _GAP for shot in shots) + _GAP, shots[0].height + 2 * _GAP
    sheet, left = Image.new("RGB", size, ground), _GAP
    for shot in shots:
        corners = Image.new("L", (shot.width * 2, shot.height * 2))
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 2 * _GAP, 255)
        sheet.paste(shot, (left, _GAP), corners.reduce(2))
        left += shot.width + _GAP
    return sheet


if __name__ == "__main__":
    main()
