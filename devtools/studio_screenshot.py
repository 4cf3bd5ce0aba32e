"""Takes the manual's picture of the studio: python -m devtools.studio_screenshot"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from pipeline.project.create import create_project
from pipeline.studio.page import make_page
from pipeline.studio.server import serving_studio
from pipeline.support.browser import launch
from pipeline.support.resources import DEFAULTS

PICTURE = DEFAULTS / "docs" / "studio.webp"


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        project = create_project(Path(scratch))
        with serving_studio(project, make_page(project)) as address:
            page = launch(playwright).new_page(
                viewport={"width": 1280, "height": 720}, device_scale_factor=1.5, reduced_motion="reduce"
            )
            page.set_default_timeout(120_000)
            page.goto(f"{address}?lang=en")
            page.click(".portrait >> nth=1")
            page.locator("#stage[data-complete]").wait_for()
            page.click("[data-role=claw]")
            page.fill("#playhead", "0.11")
            page.click(".notes summary")
            Image.open(io.BytesIO(page.screenshot())).save(PICTURE, quality=86)
    print(f"Wrote {PICTURE.relative_to(DEFAULTS)}")


if __name__ == "__main__":
    main()
