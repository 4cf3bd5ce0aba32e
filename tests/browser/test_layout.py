"""Every screen, in both languages, at a desk and on phones."""

import shutil

import pytest
from playwright.sync_api import expect

from pipeline.cast.removal import remove
from pipeline.games.monster_block.game import GAME
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.support.node import packages
from tests.browser.game import DESK
from tests.scripts import bundled

SETTLE = "document.fonts.ready.then(() => document.getAnimations().forEach(each => each.cancel()))"
SERIOUS = """axe.run().then(({ violations }) => violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`))"""


def inspected(page):
    page.add_init_script(bundled("browser/layout_faults.ts"))
    page.add_init_script(path=packages() / "axe-core" / "axe.min.js")
    return page


def assert_sound(game):
    game.page.evaluate(SETTLE)
    assert game.page.evaluate("layoutFaults()") + game.page.evaluate(SERIOUS) == [], game.screen


def assert_monster_is_whole_and_uncovered(game):
    game.step(300)
    low, high = game.probe()["monster"]["onScreen"]["min"], game.probe()["monster"]["onScreen"]["max"]
    free = game.visible(".free-area").bounding_box()
    assert free["x"] <= low["x"] < high["x"] <= free["x"] + free["width"]
    assert free["y"] <= low["y"] < high["y"] <= free["y"] + free["height"]
    assert high["y"] - low["y"] > 40


def test_no_screen_has_clipped_overlapping_small_or_inaccessible_parts(open_game, device, language, size):
    game = open_game(inspected(device(*size)), lang=language, beat=123456)
    game.until("monsterBlock.snapshot().par")
    assert_monster_is_whole_and_uncovered(game)
    assert_sound(game)
    play, create = game.control("play").bounding_box(), game.visible(".button.tripo").bounding_box()
    assert (play["width"], play["height"]) == pytest.approx((create["width"], create["height"]), abs=1)

    game.play().smash()
    if size != DESK:
        game.visible('[data-touch="stomp"]').tap()
    game.step()
    assert_sound(game)
    game.click("pause")
    assert_sound(game)
    game.click("resume")
    game.finish()
    assert_sound(game)
    game.click("home")
    assert_sound(game)


def test_the_keys_are_legible_in_a_narrow_window_at_a_desk(open_game, new_page, language):
    game = open_game(inspected(new_page(viewport={"width": 320, "height": 568})), lang=language)
    game.until("monsterBlock.snapshot().par")
    assert_sound(game)
    game.play().tap("KeyE", 200)
    for width in (320, 560, 561):
        game.page.set_viewport_size({"width": width, "height": 568})
        assert_sound(game)


@pytest.mark.parametrize("count", [1, 12])
def test_the_picker_copes_with_any_roster_and_missing_pictures(warm_project, serve, open_game, device, count):
    for name in ("bongo", "munch"):
        remove(Project(warm_project.root), name)
    bolt = warm_project.characters_dir / "bolt"
    (bolt / "preview.png").unlink()
    for number in range(1, count):
        recipe = shutil.copytree(bolt, bolt.with_name(f"twin-{number:02}")) / "character.toml"
        text = (
            recipe.read_text(encoding="utf-8")
            .replace('"bolt"', f'"twin-{number}"')
            .replace('"Bolt"', '"<i>Twin</i>"')
        )
        recipe.write_text(text, encoding="utf-8")
    build_site(Project(warm_project.root), GAME)
    for size in (DESK, (320, 568)):
        game = open_game(inspected(device(*size)), serve(warm_project.dist_dir))
        tiles = game.visible("[data-monster]")
        expect(tiles.locator(".portrait svg")).to_have_count(count)
        game.choose(tiles.last.get_attribute("data-monster"))
        expect(tiles.last).to_be_in_viewport(ratio=0.9)
        expect(tiles.last).to_have_text("<i>Twin</i>" if count > 1 else "Bolt")
        expect(game.control("play")).to_be_in_viewport(ratio=1)
        assert_monster_is_whole_and_uncovered(game)
