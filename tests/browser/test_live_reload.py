import sys

from playwright.sync_api import expect

from tests.playing import playing

PATIENCE = 90_000


def test_an_edit_reloads_the_page_and_a_mistake_keeps_the_last_good_build(warm_project, new_page):
    strings, tuning = warm_project.locales_dir / "en.toml", warm_project.assets_dir / "tuning.toml"
    with playing([sys.executable, "-m", "pipeline", "play", "--watch"], cwd=warm_project.root) as address:
        page = new_page()
        page.goto(f"{address}?debug=frozen")
        mistake = page.locator("#build-mistake")
        expect(page).to_have_title("Monster Block")

        strings.write_text('[page]\ntitle = "Toy Town"')
        expect(page).to_have_title("Toy Town", timeout=PATIENCE)

        tuning.write_text("[monster]\nsped = 7")
        expect(mistake).to_contain_text("monster.sped is not a known key", timeout=PATIENCE)
        page.reload()
        expect(mistake).to_be_visible(timeout=PATIENCE)
        expect(page).to_have_title("Toy Town")

        tuning.write_text("[round]\nseconds = 30")
        expect(mistake).to_be_hidden(timeout=PATIENCE)
        page.locator("body[data-ready]").wait_for(state="attached")
        assert page.evaluate("window.monsterBlock.snapshot().timeLeft") == 30
    assert "live-reload" not in (warm_project.dist_dir / "index.html").read_text(encoding="utf-8")
