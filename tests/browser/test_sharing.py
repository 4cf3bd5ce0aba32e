"""The challenge link, its ghost, the score card and the video."""

import math
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from pipeline.games.monster_block.game import GAME
from pipeline.project import Project
from pipeline.site.build import build_site
from tests.browser.game import BLOCK, DESK

NATIVE_SHARE = "navigator.share = async (message) => { window.shared = message }"
LOSE_FOOTAGE = "Object.defineProperty(BlobEvent.prototype, 'data', { get: () => new Blob() })"
PLAY_VIDEO = """async (video) => {
    if (!video.readyState) await new Promise((loaded) => video.addEventListener("loadedmetadata", loaded));
    video.muted = true;
    video.currentTime = 0;
    await video.play();
    await new Promise((ended) => video.addEventListener("ended", ended));
    const frames = video.getVideoPlaybackQuality().totalVideoFrames;
    const sound = video.webkitAudioDecodedByteCount;
    return { seconds: video.duration, frames, width: video.videoWidth, sound };
}"""


def test_a_friends_ghost_reaches_exactly_the_shared_score(open_game, new_page):
    page = new_page()
    page.add_init_script(NATIVE_SHARE)
    first = open_game(page)
    first.choose("bolt")
    first.play().tap("KeyE", 30)
    first.smash()
    first.tap("KeyE", 70)
    first.hold("KeyD", "Space", ticks=700)
    score = first.finish()["score"]
    first.click("share")
    message = first.until("window.shared")
    link = urlsplit(message["url"])
    assert parse_qs(link.query).items() >= {"block": [BLOCK], "beat": [str(score)]}.items()
    assert len(message["url"]) < 2000
    assert re.search(r"(\n[💥🔥🏢]{4}){4}$", message["text"])

    friend = open_game(new_page(), block=None)
    friend.page.evaluate(f"() => {{ {NATIVE_SHARE} }}")
    expect(friend.value("next")).to_be_visible()
    friend.click("paste")
    friend.page.keyboard.type("was d\n")
    expect(friend.visible("input")).to_have_value("was d")
    expect(friend.visible(".refusal")).to_contain_text("no challenge")
    friend.visible("input").fill(f"{message['text']} {message['url']}).")
    friend.click("accept")
    friend.click("random")
    assert (friend.snapshot()["beat"], friend.value("next").count()) == (None, 0)
    friend.click("return")
    assert urlsplit(friend.page.url).fragment == link.fragment
    expect(friend.value("beat")).to_have_text(f"{score:,}")
    state = friend.play().step(2000)
    assert (state["ghost"]["score"], state["score"], state["monster"]["id"]) == (score, 0, "munch")
    assert all(building["health"] == building["maxHealth"] for building in state["buildings"])
    expect(friend.value("ghost")).to_have_text(f"{score:,}")
    friend.until("monsterBlock.probe().ghost.id === 'bolt'")
    friend.click("pause")
    friend.click("ghost")
    friend.click("resume")
    assert (friend.step()["ghost"], friend.probe()["ghost"]) == (None, False)
    friend.finish()
    expect(friend.value("comparison")).to_have_text(f"Your friend leads by {score:,}.")
    expect(friend.visible(".total")).to_have_text(["You0", f"Friend{score:,}"])
    friend.click("share")
    assert f"You win at Monster Block: {score:,} to my 0." in friend.until("window.shared")["text"]

    friend.page.evaluate("fragment => { location.hash = fragment }", link.fragment[:-9])
    expect(friend.page.locator("#notices")).to_contain_text("damaged")
    state = friend.play().step()
    assert [state[key] for key in ("ghost", "beat", "block")] == [None, score, BLOCK]


def test_a_link_whose_score_was_cut_says_so_and_names_no_winner(open_game):
    game = open_game(beat=139)
    expect(game.visible(".challenge")).to_have_text("This link is damaged", use_inner_text=True)
    game.play().smash()
    assert game.finish()["score"] > 139
    expect(game.value("comparison")).to_contain_text("no winner")
    expect(game.control("share")).to_have_text("Challenge a friend")


def test_ghosts_outlast_a_change_to_their_monster(open_game, new_page, warm_project, serve):
    page = new_page()
    page.add_init_script(NATIVE_SHARE)
    first = open_game(page).play()
    first.smash()
    first.hold("KeyD", "Space", ticks=700)
    played = first.finish()
    first.click("share")
    link = urlsplit(first.until("window.shared")["url"])

    recipe = warm_project.assets_dir / "characters" / played["monster"]["id"] / "character.toml"
    recipe.write_text(re.sub(r"(?m)^height = \S+", "height = 2.5", recipe.read_text("utf-8")), "utf-8")
    build_site(Project(warm_project.root), GAME)
    friend = open_game(url=serve(warm_project.dist_dir), fragment=link.fragment).play()
    footprint = "monsterBlock.round().footprint"
    assert friend.page.evaluate(footprint) != page.evaluate(footprint)
    ghost = friend.finish()["ghost"]
    assert (ghost["score"], ghost["x"]) == (played["score"], played["monster"]["x"])


def test_a_link_is_shared_copied_or_shown_and_the_page_says_which(open_game, device, language, words):
    game = open_game(
        device(320, 568, permissions=["clipboard-read", "clipboard-write"]), beat=20, lang=language
    )
    game.play().smash()
    game.finish()
    expect(game.value("comparison")).to_contain_text(words["result"]["won"].split("{")[0])
    status, field = game.visible("[data-share-status]"), game.page.locator("[data-share-field]")

    def share(script):
        game.page.evaluate(f"() => {{ {script} }}")
        game.page.wait_for_timeout(1100)
        game.click("share")

    share("navigator.share = undefined")
    expect(status).to_have_text(words["share"]["copied"])
    said, button = status.bounding_box(), game.control("share").bounding_box()
    assert 0 < button["y"] - said["y"] - said["height"] < 30
    assert f"block={BLOCK}" in game.page.evaluate("navigator.clipboard.readText()")
    share("navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))")
    expect(game.page.locator("#result [data-share-status]")).to_be_empty()
    share(
        "navigator.share = navigator.clipboard.writeText = () => "
        "Promise.reject(new DOMException('', 'NotAllowedError'))"
    )
    expect(field).to_be_focused()
    expect(field).to_have_value(re.compile(f"block={BLOCK}"))
    expect(field).to_be_in_viewport(ratio=1)
    expect(status).to_have_text(words["share"]["manual"])


@pytest.mark.parametrize(("size", "hint"), [(DESK, "Right-click"), ((320, 568), "Long-press")], ids=str)
def test_the_card_is_shown_and_saved_at_its_size_in_each_language(open_game, device, size, hint):
    game = open_game(device(*size))
    game.play().smash()
    game.finish()
    cards, hints = [], []
    for _ in range(2):
        game.click("card")
        expect(game.visible("[data-card]")).to_have_attribute(
            "src", re.compile("^data:image/png"), timeout=60_000
        )
        game.page.wait_for_timeout(1100)
        with game.page.expect_download() as download:
            game.click("save")
        cards.append(Image.open(download.value.path()).convert("RGB"))
        hints.append(game.visible("[data-share-status]").inner_text())
        game.click("close")
        game.click("language")
    assert hint in hints[0]
    assert [card.size for card in cards] == [(1080, 1350)] * 2
    assert len(cards[0].crop((0, 150, 1080, 750)).getcolors(10**6)) > 2000, "the city is missing"
    assert cards[0].crop((0, 0, 600, 140)) != cards[1].crop((0, 0, 600, 140))


def test_the_video_plays_with_sound_leaves_out_a_pause_and_survives_a_resize(open_game, device):
    game = open_game(device(568, 320), debug="", lang="zh-Hans")
    page = game.page
    page.evaluate("""() => {
        window.marks = [];
        const observer = new MutationObserver(() => marks.push(performance.now() / 1000));
        observer.observe(document.body, { attributeFilter: ["data-screen"] });
    }""")
    game.play()
    page.keyboard.press("KeyR")
    game.until("monsterBlock.snapshot().tick > 150")
    game.click("pause")
    page.set_viewport_size({"width": 360, "height": 568})
    page.wait_for_timeout(5000)
    game.click("resume")
    game.until("monsterBlock.snapshot().tick > 300")
    game.finish()
    game.click("video")
    played = game.visible("[data-video]").evaluate(PLAY_VIDEO)
    started, paused, resumed, ended = page.evaluate("marks")
    assert 1.5 < played["seconds"] < ended - started - (resumed - paused) + 4
    assert math.isfinite(played["seconds"])
    assert min(played["frames"], played["width"], played["sound"]) > 3
    with page.expect_download() as download:
        game.click("save")
    start = download.value.path().read_bytes()[:8]
    assert download.value.suggested_filename.endswith(".mp4" if b"ftyp" in start else ".webm")


@pytest.mark.parametrize(
    ("script", "said", "language"),
    [
        ("delete window.MediaRecorder", "video_unsupported", "en"),
        (LOSE_FOOTAGE, "video_empty", "zh-Hans"),
    ],
    ids=["unsupported", "empty"],
)
def test_without_a_video_the_page_says_why(open_game, new_page, script, said, language, words):
    page = new_page()
    page.add_init_script(script)
    game = open_game(page, lang=language).play()
    game.smash()
    game.finish()
    game.click("video")
    expect(game.visible("[data-share-status]")).to_have_text(words["share"][said], timeout=30_000)
