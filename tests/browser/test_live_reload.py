import shutil
import sys

from playwright.sync_api import expect

from pipeline.support.node import packages
from pipeline.support.resources import DEFAULTS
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


def test_an_edit_to_a_colour_a_model_a_template_or_the_game_reaches_the_page(
    warm_project, new_page, tmp_path
):
    # The tool runs from a copy, since its own templates and source are edited too.
    tool = tmp_path / "tool"
    for folder in ("pipeline", "templates", "game_js", "locales", "source_assets"):
        shutil.copytree(DEFAULTS / folder, tool / folder, ignore=shutil.ignore_patterns("node_modules"))
    (tool / "game_js" / "node_modules").symlink_to(packages())
    command = [sys.executable, "-m", "pipeline", "play", "--watch", "--project", warm_project.root]
    with playing(command, cwd=tool) as address:
        page = new_page()
        page.goto(f"{address}?debug=frozen&quality=low")

        (warm_project.assets_dir / "palette.toml").write_text('[ui]\ncream = "#ffeeee"')
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 238, 238)", timeout=PATIENCE)

        template = tool / "templates" / "index.html.jinja"
        template.write_bytes(template.read_bytes().replace(b"</body>", b'<hr id="edited"></body>'))
        expect(page.locator("#edited")).to_be_attached(timeout=PATIENCE)

        with (tool / "game_js" / "src" / "monster-block" / "main.ts").open("a") as source:
            source.write('document.body.dataset.edited = "yes";')
        expect(page.locator("body")).to_have_attribute("data-edited", "yes", timeout=PATIENCE)

        # The script runs before its page's own load event, which must not be taken for the next one.
        page.wait_for_load_state()
        model = f"{address}assets/bolt-animated.glb"
        before = page.request.get(model).body()
        with page.expect_event("load", timeout=PATIENCE):
            (warm_project.characters_dir / "bolt" / "source" / "bolt.glb").write_bytes(
                (warm_project.characters_dir / "munch" / "source" / "munch.glb").read_bytes()
            )
        assert page.request.get(model).body() != before
