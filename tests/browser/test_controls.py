"""Touch, gamepad, pausing, focus and mashing."""

import pytest
from playwright.sync_api import expect

from tests.browser.game import BREATH, DESK, PHONES

FAKE_PAD = """window.pad = { index: 0, mapping: "standard", axes: [0, 0] };
pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
navigator.getGamepads = () => [pad];"""
HIDE_TAB = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""


def middle(game, selector):
    box = game.visible(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touchscreen(game):
    devtools = game.page.context.new_cdp_session(game.page)

    def touch(kind, *points):
        """A point's place in the list is its finger. For "End", the points are those that lift."""
        fingers = [point | {"id": finger} for finger, point in enumerate(points) if point]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        game.page.evaluate("new Promise(requestAnimationFrame)")

    return touch


@pytest.mark.parametrize(
    ("size", "language"), list(zip(PHONES, ["en", "zh-Hans", "en"], strict=True)), ids=str
)
def test_several_fingers_play_at_once_and_a_cancelled_touch_lets_go(open_game, device, size, language):
    game = open_game(device(*size), lang=language).play()
    touch = touchscreen(game)
    thumb = middle(game, ".stick")
    pushed = thumb | {"y": thumb["y"] - 45}
    touch("Start", thumb)
    touch("Move", pushed)
    touch(
        "Start", pushed, *(middle(game, f'[data-touch="{action}"]') for action in ("claw", "grab", "stomp"))
    )
    monster = game.step(10)["monster"]
    assert monster["z"] < 10.4
    assert (monster["clawHeld"], monster["heldCar"], monster["stompCooldown"] > 0) == (True, 0, True)
    touch("Cancel")
    monster = game.step(2)["monster"]
    assert (monster["clawHeld"], monster["stick"]) == (False, 0)


def test_a_thumb_on_the_stick_outlasts_a_rotation_and_other_fingers_work_the_buttons(open_game, device):
    game = open_game(device(390, 844)).play()
    touch = touchscreen(game)

    def tap_beside(thumb, action):
        game.page.wait_for_timeout(BREATH)
        # A panel's buttons move while it pops up.
        game.page.evaluate(
            "Promise.allSettled(paused.getAnimations({ subtree: true }).map((a) => a.finished))"
        )
        finger = middle(game, f'[data-action="{action}"]')
        touch("Start", thumb, finger)
        touch("End", None, finger)

    thumb = {"x": 120, "y": 300}
    touch("Start", thumb | {"y": 345})
    touch("Move", thumb)
    assert game.step(2)["monster"]["stick"] > 0
    for pressed in ("true", "false"):
        tap_beside(thumb, "mute")
        expect(game.control("mute")).to_have_attribute("aria-pressed", pressed)
    tap_beside(thumb, "pause")
    assert game.screen == "paused"
    tap_beside(thumb, "resume")
    assert game.screen == "round"

    game.page.set_viewport_size({"width": 844, "height": 390})
    game.wait_for("paused")
    tap_beside(thumb, "resume")
    assert game.screen == "round"
    touch("Move", thumb | {"x": 122})
    assert game.step(2)["monster"]["stick"] == 0
    assert middle(game, ".stick") == pytest.approx(thumb | {"x": 122}, abs=1)
    touch("Move", thumb | {"x": 170})
    assert game.step(2)["monster"]["stick"] > 0


def test_a_gamepad_plays_and_works_the_menus(open_game, new_page):
    page = new_page()
    page.add_init_script(FAKE_PAD)
    game = open_game(page)

    def press(button):
        page.wait_for_timeout(BREATH)
        for pressed in ("true", "false"):
            page.evaluate(f"pad.buttons[{button}].pressed = {pressed}")
            state = game.step()
        return state

    assert press(0)["screen"] == "round"
    assert press(1)["score"] > 0
    page.evaluate("pad.buttons[14].pressed = true")
    monster = game.step(10)["monster"]
    assert (monster["x"] < 0, monster["z"]) == (True, pytest.approx(10.4, abs=0.2))
    page.evaluate("pad.buttons[14].pressed = false")
    page.evaluate("pad.axes = [0, -1]")
    assert game.step(20)["monster"]["z"] < 10.4
    page.evaluate("pad.axes = [0, 0]")
    assert press(9)["screen"] == "paused"
    for button, focused in [(14, "home"), (14, "retry"), (15, "home")]:
        press(button)
        expect(game.control(focused)).to_be_focused()
    assert press(0)["screen"] == "home"


PAUSES = {
    "Escape": lambda game: game.page.keyboard.press("Escape"),
    "the button": lambda game: game.click("pause"),
    "lost focus": lambda game: game.page.evaluate("dispatchEvent(new Event('blur'))"),
    "a hidden tab": lambda game: game.page.evaluate(HIDE_TAB),
}


@pytest.mark.parametrize(("size", "language"), [(DESK, "en"), (PHONES[1], "zh-Hans")], ids=str)
def test_each_cause_of_a_pause_stops_the_clock_and_clears_held_input(open_game, device, size, language):
    game = open_game(device(*size), lang=language).play()
    for cause, pause in PAUSES.items():
        game.page.keyboard.down("KeyD")
        running = game.step(5)
        pause(game)
        assert (game.screen, game.step(100)["timeLeft"]) == ("paused", running["timeLeft"]), cause
        game.page.wait_for_timeout(BREATH)
        game.click("resume")
        assert (running["monster"]["stick"] > 0, game.step(5)["monster"]["stick"]) == (True, 0), cause
        game.page.keyboard.up("KeyD")


def test_the_whole_game_works_by_keyboard_and_dialogs_hold_the_focus(game):
    keys = game.page.keyboard
    keys.press("Enter")
    game.wait_for("round")
    keys.press("Escape")
    expect(game.control("resume")).to_be_focused()
    assert game.visible(".tripo-promo").bounding_box()["y"] < game.control("resume").bounding_box()["y"]
    expect(game.visible(".tripo-promo img")).to_have_count(3)
    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        keys.press(key)
        assert game.page.evaluate("Boolean(document.activeElement.closest('#paused'))")
    keys.press("Escape")
    game.finish(patiently=True)
    keys.press("Tab")
    keys.press("Tab")
    keys.press("Enter")
    expect(game.control("save")).to_be_focused(timeout=60_000)
    keys.press("Escape")
    expect(game.control("card")).to_be_focused()


def test_a_space_held_at_the_whistle_does_not_retry(game):
    keys = game.play().page.keyboard
    keys.down("Space")
    game.finish(patiently=True)
    keys.down("Space")
    keys.up("Space")
    assert game.screen == "result"
    game.page.wait_for_timeout(BREATH)
    keys.press("Space")
    assert game.screen == "round"


def test_mashing_a_button_does_its_job_once(open_game, new_page):
    page = new_page()
    page.add_init_script("window.shares = 0; navigator.share = async () => { shares++ }")
    game = open_game(page)

    def mash(selector):
        game.visible(selector).hover()
        page.mouse.click(**middle(game, selector), click_count=5)
        page.wait_for_timeout(BREATH)

    mash('[data-monster="bolt"]')
    mash('[data-action="play"]')
    game.wait_for("round")
    game.finish(patiently=True)
    mash('[data-action="share"]')
    assert page.evaluate("shares") == 1
    mash('[data-action="retry"]')
    assert game.screen == "round"
    game.finish(patiently=True)
    mash('[data-action="home"]')
    assert (game.screen, game.snapshot()["monster"]["id"], len(page.context.pages)) == ("home", "bolt", 1)
    game.play()
