"""Languages, and what the page remembers."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from pipeline.games.monster_block.game import GAME
from pipeline.project import Project
from pipeline.site.build import build_site


def test_the_language_comes_from_the_address_the_saved_choice_or_the_browser(open_game, new_page):
    page = new_page(locale="zh-CN")
    game = open_game(page)
    expect(game.value("play")).to_have_text("开拆")
    game.click("language")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert open_game(page).snapshot()["language"] == "en"
    assert open_game(page, lang="zh-Hans").snapshot()["language"] == "zh-Hans"
    game.play().finish()
    game.click("language")
    expect(game.value("title")).to_have_text("Polite Tourist")


def test_a_new_locale_file_adds_a_language_and_stays_text(warm_project, serve, open_game):
    english = (warm_project.locales_dir / "en.toml").read_text(encoding="utf-8")
    french = english.replace('"English"', '"Français"').replace('"Play"', '"<b>Démolir</b>"')
    (warm_project.locales_dir / "fr.toml").write_text(french, encoding="utf-8")
    build_site(Project(warm_project.root), GAME)
    game = open_game(url=serve(warm_project.dist_dir), lang="fr-CA")
    expect(game.value("play")).to_have_text("<b>Démolir</b>")
    expect(game.control("language")).to_have_text("FR")
    game.click("language")
    expect(game.visible("[data-language]")).to_have_text(["English", "Français", "简体中文"])
    game.aim_at('[data-language="zh-Hans"]')
    expect(game.value("play")).to_have_text("开拆")


def test_bests_the_streak_the_monster_and_mute_outlast_the_page(open_game, new_page):
    page = new_page()
    for day in (1, 2):
        page.clock.set_fixed_time(datetime(2030, 1, day, 12, tzinfo=UTC))
        game = open_game(page)
        if day == 1:
            game.choose("bongo")
            game.click("mute")
            best = game.play().tap("KeyR")["score"]
        else:
            game.play()
        game.finish()
    game = open_game(page)
    assert game.snapshot()["monster"]["id"] == "bongo"
    expect(game.control("mute")).to_have_attribute("aria-pressed", "true")
    expect(game.value("best")).to_have_text(str(best))
    expect(game.value("streak")).to_have_text("2-day streak")
    game.click("random")
    assert f"block={game.snapshot()['block']}" in page.url
    expect(game.value("best")).to_have_count(0)
