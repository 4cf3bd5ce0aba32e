"""A round that is as busy as the game gets: a ghost, a thrown car and a stomp among standing buildings."""

from typing import Any

from playwright.sync_api import Page

from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.sim import run_sim
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.games.monster_block.verify.driver import Driver
from pipeline.project import Project

BLOCK = "2026-01-01"
# Keys to hold, and for how many ticks.
_SCRIPT = [("KeyE", 1), ("KeyD", 20), ("KeyE", 1), ("", 6), ("KeyR", 1), *[("Space KeyD", 12)] * 14]


def race_the_bot(page: Page, address: str, project: Project, quality: str) -> Driver:
    """Starts a round in which the default monster's ghost is on show."""
    rival = load_monster(project, project.site.roster.default)
    setting = {"block": BLOCK, "monster": {"id": rival.id, "footprint": rival.details.footprint}}
    (recorded,) = run_sim("recordBot", read_tuning(project), [setting])
    page.goto(f"{address}?debug=frozen&quality={quality}&block={BLOCK}#ghost={recorded['replay']}")
    game = Driver(page.main_frame)
    game.wait_until("'ready' in document.body.dataset", "the game did not start.")
    game.press("play")
    game.wait_until("monsterBlock.step(0) ?? monsterBlock.probe().ghost.id", "the ghost did not load.")
    return game


def play_busy_round(
    page: Page, address: str, project: Project, frames: int = len(_SCRIPT)
) -> list[dict[str, Any]]:
    """The snapshot at the start and after each of so many frames. The page is left on the last."""
    game = race_the_bot(page, address, project, "high")
    return [game.step(0), *(game.hold(*keys.split(), ticks=ticks) for keys, ticks in _SCRIPT[:frames])]
