"""Takes the README's picture from the running game: python -m devtools.screenshot"""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from pipeline.games.monster_block.game import GAME
from pipeline.games.monster_block.verify.driver import Driver
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.support.browser import launch
from pipeline.support.resources import DEFAULTS
from pipeline.support.serve import serving

PICTURE = DEFAULTS / "docs" / "screenshot.webp"
_BLOCK = "2026-01-01"
# Keys to hold, and for how many ticks.
_SCRIPT = [
    ("KeyE", 1),
    ("KeyD", 30),
    ("Space", 135),
    ("KeyA", 30),
    ("KeyS", 12),
    ("", 85),
    ("KeyR", 1),
    *[("", 5)] * 5,
]


def main() -> None:
    project = Project(DEFAULTS)
    build_site(project, GAME)
    with sync_playwright() as playwright, serving(project.dist_dir) as address:
        page = launch(playwright).new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=1.5)
        page.goto(f"{address}?debug=frozen&quality=high&lang=en&block={_BLOCK}")
        game = Driver(page.main_frame)
        game.wait_until("'ready' in document.body.dataset", "the game did not start.")
        game.press("play")
        for keys, ticks in _SCRIPT:
            game.hold(*keys.split(), ticks=ticks)
        Image.open(io.BytesIO(page.screenshot(animations="disabled"))).save(PICTURE, quality=86)
    print(f"Wrote {PICTURE.relative_to(DEFAULTS)}")


if __name__ == "__main__":
    main()
