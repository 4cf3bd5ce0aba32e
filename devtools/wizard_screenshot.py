"""Takes the picture for the teacher's guide from the running game: python -m devtools.wizard_screenshot"""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from pipeline.games.wizard_battle.game import GAME
from pipeline.games.wizard_battle.verify import MODELS_SHOW, build_answer, press, step, wait_until
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.support.browser import launch
from pipeline.support.resources import DEFAULTS
from pipeline.support.serve import serving

PICTURE = DEFAULTS / "docs" / "wizard-battle.webp"
# For each turn, how long the answer takes and how long its spell is then watched.
_TURNS = [(6, 2), (4, 2), (2, 0.98)]


def main() -> None:
    project = Project(DEFAULTS)
    build_site(project, GAME)
    with sync_playwright() as playwright, serving(project.dist_dir / GAME.folder) as address:
        page = launch(playwright).new_page(viewport={"width": 1280, "height": 800})
        page.goto(f"{address}?debug=frozen&lang=en")
        frame = page.main_frame
        wait_until(frame, MODELS_SHOW, "the game did not start.")
        press(frame, "start")
        for answering, watching in _TURNS:
            page.click('[data-card="2"]')
            build_answer(frame, step(frame, answering)["cards"][2]["english"])
            press(frame, "cast")
            step(frame, watching)
        Image.open(io.BytesIO(page.screenshot(animations="disabled"))).save(PICTURE, quality=86)
    print(f"Wrote {PICTURE.relative_to(DEFAULTS)}")


if __name__ == "__main__":
    main()
