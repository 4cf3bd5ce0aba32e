"""Every screen, at every size and in both languages. One page is resized, since a load is slow."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from pipeline.games.monster_block.game import GAME
from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.sim import run_sim
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.site.build import build_site
from pipeline.support.node import packages
from pipeline.support.serve import serving
from tests.browser.game import BLOCK, DESK
from tests.scripts import bundled

SIZES = {
    "touch": [
        (320, 568),
        (375, 667),
        (390, 844),
        (768, 1024),
        (844, 390),
        (844, 340),
        (667, 331),
        (568, 320),
    ],
    "keys": [DESK, (1366, 768), (1280, 620), (800, 500), (568, 320), (320, 568)],
}
TWINS = ["Sir Stomps-a-Lot", "Mechagodzilla", "<i>Twin</i>", "Pig", "Rex", "Worm", "Tin"]
FAULTS = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.cancel();
    return layoutFaults();
}"""
SERIOUS = """axe.run().then(({ violations }) => violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`))"""


@pytest.fixture(scope="module")
def ten_monsters(default_project, tmp_path_factory):
    """The address of a site with seven more, which have no pictures."""
    project = create_project(tmp_path_factory.mktemp("ten") / "project")
    shutil.copytree(default_project.cache_dir, project.cache_dir)
    bolt = project.characters_dir / "bolt"
    for number, name in enumerate(TWINS):
        twin = shutil.copytree(bolt, bolt.with_name(f"twin-{number}"))
        (twin / "preview.png").unlink()
        recipe = (twin / "character.toml").read_text(encoding="utf-8")
        renamed = recipe.replace('"bolt"', f'"{twin.name}"').replace('"Bolt"', f'"{name}"')
        (twin / "character.toml").write_text(renamed, encoding="utf-8")
    build_site(Project(project.root), GAME)
    with serving(project.dist_dir) as address:
        yield address


@pytest.fixture(scope="module")
def bots_round(default_project):
    """A cleared city, which has the longest figures and every source of points."""
    monster = {"id": "bolt", "footprint": load_monster(default_project, "bolt").details.footprint}
    return run_sim("recordBot", read_tuning(default_project), [{"block": BLOCK, "monster": monster}])[0]


def veterans_page(page, played):
    """A page that is inspected, for a player with a best, a streak and a duel as the last result."""
    saved = {"block": BLOCK, "score": played["score"], "replay": played["replay"]}
    duel = {"rival": "friend", "beat": 10000, "trust": "checked"}
    streak = {"lastDay": "2999-01-01", "days": 12}
    stored = {
        "monster-block": json.dumps({"format": 1, "bests": [[BLOCK, played["score"]]], "streak": streak}),
        "monster-block-rounds": json.dumps({"format": 1, "ghosts": [saved], "last": saved | duel}),
    }
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    page.add_init_script(bundled("browser/layout_faults.ts"))
    page.add_init_script(path=packages() / "axe-core" / "axe.min.js")
    return page


def monsters_faults(game):
    game.step(100 if game.screen == "round" else 300)
    low, high = (game.probe()["monster"]["onScreen"][end] for end in ("min", "max"))
    if game.screen == "round":
        # The next size is to be seen with a prompt too.
        game.tap("KeyR")
        return game.page.evaluate("box => covering(...box)", [low["x"], low["y"], high["x"], high["y"]])
    free = game.visible(".free-area").bounding_box()
    sides = (("x", "width"), ("y", "height"))
    is_whole = all(free[axis] <= low[axis] < high[axis] <= free[axis] + free[side] for axis, side in sides)
    return [] if is_whole and high["y"] - low["y"] > 40 else ["the monster is small or out of its place"]


def faults_at_each_size(game, state, sizes, *, with_monster):
    faults = []
    in_round = game.screen == "round"
    for width, height in sizes:
        game.page.set_viewport_size({"width": width, "height": height})
        found = game.page.evaluate(FAULTS)
        if in_round and game.screen == "paused":
            game.page.evaluate("document.querySelector('[data-action=resume]').click()")
            found = game.page.evaluate(FAULTS)
        if with_monster:
            found += monsters_faults(game)
        faults += [f"{state}, {width} x {height}: {fault}" for fault in found]
    return faults


def every_screen(game):
    """Goes to each in turn, and yields its name."""
    yield "home"
    game.click("last")
    yield "a won duel"
    game.click("home")
    game.play().tap("KeyR")
    game.tap("KeyR")
    yield "round"
    game.hold("KeyW", "Space", ticks=300)
    game.click("pause")
    yield "pause"
    game.click("resume")
    game.finish()
    yield "a lost duel"
    game.click("card")
    game.visible("[data-card]").wait_for()
    yield "card"
    game.click("close")
    game.click("home")
    game.click("paste")
    game.click("accept")
    yield "paste"
    game.click("close")
    game.click("random")
    game.until("monsterBlock.snapshot().par")
    yield "home without the challenge"
    game.play().smash()
    game.finish()
    yield "a new best"


@pytest.mark.parametrize("controls", SIZES)
def test_no_screen_of_a_challenge_with_ten_monsters_is_clipped_overlapping_or_inaccessible(
    open_game, device, ten_monsters, bots_round, language, controls
):
    sizes = SIZES[controls]
    page = veterans_page(device(*sizes[0]), bots_round)
    game = open_game(page, ten_monsters, fragment=f"ghost={bots_round['replay']}", lang=language)
    game.until("monsterBlock.snapshot().par")
    faults = []
    for state in every_screen(game):
        page.evaluate("controls => { document.body.dataset.device = controls }", controls)
        with_monster = state in ("home", "round") and language == "en"
        faults += faults_at_each_size(game, state, sizes, with_monster=with_monster)
        if (language, controls) in (("en", "touch"), ("zh-Hans", "keys")):
            faults += page.evaluate(SERIOUS)
    assert not faults, "\n".join(faults)


def test_the_usual_home_is_sound_with_a_damaged_link_and_gives_play_and_tripo_one_size(
    open_game, device, bots_round
):
    sizes = SIZES["touch"] + SIZES["keys"][:4]
    game = open_game(veterans_page(device(*sizes[0]), bots_round), beat=139)
    game.until("monsterBlock.snapshot().par")
    faults = faults_at_each_size(game, "English", sizes[::-1], with_monster=False)
    game.click("language")
    faults += faults_at_each_size(game, "Chinese", sizes, with_monster=False)
    assert not faults, "\n".join(faults)
    play, create = game.control("play").bounding_box(), game.visible(".button.tripo").bounding_box()
    assert (play["width"], play["height"]) == pytest.approx((create["width"], create["height"]), abs=1)

    game.page.evaluate("document.querySelector('.block-panel .stats').style.gap = 0")
    game.page.evaluate("document.querySelector('.main-actions').style.height = '100vh'")
    noticed = " ".join(game.page.evaluate(FAULTS))
    assert all(words in noticed for words in ("runs into", "too tall", "is clipped", "is cut off"))


def test_arrows_the_wheel_and_a_drag_bring_every_monster_and_the_choice_stays_in_view(
    open_game, ten_monsters
):
    game = open_game(url=ten_monsters)
    mouse, picker, tiles = game.page.mouse, game.visible(".picker"), game.visible("[data-monster]")
    expect(tiles.locator(".portrait svg")).to_have_count(len(TWINS))
    expect(tiles.nth(5)).to_have_text("<i>Twin</i>")
    assert len({round(tile.bounding_box()["height"]) for tile in tiles.all()}) == 1

    picker.hover()
    mouse.wheel(0, 100)
    expect(tiles.first).not_to_be_in_viewport()
    game.until(
        "(scrolled => scrolled === window.scrolled || !(window.scrolled = scrolled))"
        "(document.querySelector('.picker').scrollLeft)"
    )
    mouse.down()
    mouse.move(700, 300, steps=3)
    mouse.up()
    expect(tiles.first).to_be_in_viewport(ratio=1)
    assert game.snapshot()["monster"]["id"] == "munch"

    with_last_in_view = expect(tiles.last).to_be_in_viewport
    for _ in range(tiles.count()):
        if picker.evaluate("grid => grid.scrollLeft + grid.clientWidth < grid.scrollWidth - 2"):
            game.aim_at('[data-turn="1"]')
            game.page.wait_for_timeout(600)
    with_last_in_view(ratio=0.99)
    game.choose(tiles.last.get_attribute("data-monster"))
    game.page.set_viewport_size({"width": 320, "height": 568})
    with_last_in_view(ratio=0.99)
