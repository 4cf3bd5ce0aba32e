"""A textured monster under hosts' own security policies, and `verify`, which plays it there."""

import base64
import io
import re
import shutil
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest
from playwright.sync_api import expect

from devtools import figures
from pipeline.cast.options import IngestOptions
from pipeline.games.monster_block.ingest import ingest
from pipeline.games.monster_block.verify.places import find_game, host_page
from pipeline.gltf.model import Image
from pipeline.gltf.write import write_glb
from pipeline.project.create import create_project
from tests.browser.game import Game, address
from tests.pipeline.editing import rebuilt

GAME_JAM = "default-src 'self' data: 'unsafe-inline' 'unsafe-eval'"
STRICT = "default-src 'self'"
OLD_SAFARI = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15 Version/15.4 Safari/604.1"
)
CHECKS = ("start", "version", "models", "input", "round", "links", "downloads", "requests")


@pytest.fixture(scope="module")
def textured(default_project, tmp_path_factory):
    """A project with a brand of its own, whose default monster's texture is striped in magenta and blue."""
    folder, encoded = tmp_path_factory.mktemp("textured"), io.BytesIO()
    project = create_project(folder / "project")
    shutil.copytree(default_project.cache_dir, project.cache_dir)
    for name in ("bongo", "bolt"):
        shutil.rmtree(project.characters_dir / name)
    stripes = np.repeat(np.array([[(255, 0, 255)], [(0, 0, 255)]], np.uint8), 32, axis=0).repeat(64, axis=1)
    PIL.Image.fromarray(stripes).save(encoded, "PNG")
    model = replace(figures.animated(), images=(Image(encoded.getvalue(), "image/png"),))
    (folder / "stripy.glb").write_bytes(write_glb(model))
    ingest(project, IngestOptions((folder / "stripy.glb",), quick=True))
    project.logo.write_text(
        '<svg viewBox="0 0 10 20"><path d="M5 0L10 15H0Z" fill="#c22"/><circle cx="5" cy="17" r="3"/></svg>'
    )
    (project.assets_dir / "site.toml").write_text(
        '[roster]\norder = ["stripy", "munch"]\ndefault = "stripy"\n[brand]\nlink = "https://toys.example/"'
    )
    rebuilt(project)
    return project


@pytest.fixture
def hosted(textured, serve):
    return lambda policy: serve(textured.dist_dir, headers={"Content-Security-Policy": policy})


def in_a_sandbox(page, url):
    with host_page(address(url), "allow-scripts", "") as host:
        return Game(page, find_game(page, host)).ready()


def shows_both_stripes(game):
    drawn = game.frame.evaluate("(monsterBlock.step(1), stage.toDataURL())").partition(",")[2]
    red, green, blue = np.asarray(PIL.Image.open(io.BytesIO(base64.b64decode(drawn))), int).T[:3]
    is_monster = (blue > 100) & (blue > 3 * green)
    return min((is_monster & (red > 3 * green)).sum(), (is_monster & (red < blue / 3)).sum()) > 40


def verdicts(done):
    found = re.findall(r"^(pass|FAIL|skip)  (.{8})  (\w+)", done.stdout, re.M)
    return {(place.strip(), check): verdict for verdict, place, check in found}


def test_a_game_jams_policy_leaves_the_texture_and_the_video_whole(open_game, device, hosted):
    game = open_game(device(568, 320), hosted(GAME_JAM), debug="")
    assert shows_both_stripes(game)
    game.play().tap("KeyR")
    game.until("monsterBlock.snapshot().tick > 150")
    game.finish()
    game.click("video")
    game.until("document.querySelector('[data-video]')?.videoWidth")


def test_the_strictest_policy_leaves_the_texture_the_styles_and_the_card(open_game, new_page, hosted):
    game = open_game(new_page(user_agent=OLD_SAFARI), hosted(STRICT))
    assert shows_both_stripes(game)
    expect(game.control("play")).to_have_css("background-color", "rgb(244, 123, 42)")
    assert game.until("[...document.fonts].some(({ status }) => status === 'loaded')")
    game.play().finish()
    game.click("card")
    expect(game.visible("canvas[data-card]")).to_be_visible(timeout=60_000)


def test_the_texture_shows_in_a_sandbox_under_a_game_jams_policy(new_page, hosted):
    assert shows_both_stripes(in_a_sandbox(new_page(user_agent=OLD_SAFARI), hosted(GAME_JAM)))


def test_in_a_sandbox_the_pages_policy_needs_no_self_and_still_holds(new_page, textured, serve):
    """As in the Safari releases in which 'self' matches nothing there."""

    def without_self(name, content):
        return content.replace(b"'self'", b"nothing.invalid") if name == "index.html" else content

    game = in_a_sandbox(new_page(), serve(textured.dist_dir, rewrite=without_self))
    assert shows_both_stripes(game)
    reaches = "(address) => fetch(address).then(() => true, () => false)"
    assert not game.frame.evaluate(reaches, serve(textured.dist_dir))


def test_a_texture_that_cannot_be_decoded_is_told_of(open_game, new_page, hosted):
    page = new_page()
    page.add_init_script("delete window.createImageBitmap")
    game = open_game(page, hosted(STRICT))
    assert game.snapshot()["model"] == "procedural"
    expect(page.locator("#notices")).to_contain_text("Stripy didn’t load")


def test_verify_passes_a_good_upload_on_a_game_jams_host(textured, hosted, cli, tmp_path):
    url = f"{hosted(GAME_JAM)}?quality=low"
    done = cli("verify", url, "--project", textured.root, "--screenshots", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    played = {(place, check): "pass" for place in ("direct", "iframe") for check in CHECKS}
    assert verdicts(done) == played | {("direct", "files"): "pass"}
    assert "it is the build in dist/" in done.stdout
    assert "3 Tripo links" in done.stdout
    assert (tmp_path / "iframe-round.png").stat().st_size > 50_000


def test_verify_names_what_a_bad_upload_a_policy_and_a_strict_cms_page_break(
    default_dist, serve, cli, tmp_path
):
    upload = shutil.copytree(default_dist, tmp_path / "upload")
    (upload / "assets" / "monster-animated.glb").unlink()
    url = serve(upload, headers={"Content-Security-Policy": "font-src 'none'"})
    with host_page(f"{url}?quality=low", "allow-scripts allow-same-origin allow-popups") as cms:
        done = cli("verify", cms, cwd=tmp_path)
    failed = {check for check, verdict in verdicts(done).items() if verdict != "pass"}
    everywhere = {(place, check) for place in ("direct", "CMS page") for check in ("models", "requests")}
    assert (done.returncode, failed) == (1, everywhere | {("direct", "files"), ("CMS page", "downloads")})
    for line in ("munch did not load", r"animated.glb: missing \(HTTP 404", r"glb\?v=\w+: HTTP 404"):
        assert re.search(line, done.stdout)
    assert "woff2: refused by font-src" in done.stdout


def test_verify_fails_a_dist_that_has_lost_its_style_sheet(textured, cli, tmp_path):
    (tmp_path / "source_assets").mkdir()
    (sheet,) = shutil.copytree(textured.dist_dir, tmp_path / "dist").glob("assets/*.css")
    sheet.unlink()
    done = cli("verify", cwd=tmp_path)
    assert (done.returncode, verdicts(done)["direct", "start"]) == (1, "FAIL")
    assert f"assets/{sheet.name}: missing" in done.stdout
