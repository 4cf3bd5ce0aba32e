"""The map under a finger, a mouse and a keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from devtools.bestia_map import MOST_BYTES, bytes_to_see_all, uncover_world, wait_until_drawn

PHONE = (390, 720)


def view(page):
    """As the map stores it on leaving."""
    wait_until_drawn(page)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    return json.loads(page.evaluate("sessionStorage['bestia-map']"))


def touch(page, *steps):
    """Each step says where each finger is."""
    session = page.context.new_cdp_session(page)
    for rank, fingers in enumerate([*steps, []]):
        kind = "touchEnd" if not fingers else "touchMove" if rank else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that has rested throws nothing.
        page.wait_for_timeout(120)


def colours_on_canvas(page):
    return page.evaluate("""() => {
        const canvas = document.getElementById("map-canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
    }""")


def test_the_map_pans_pinches_and_takes_taps_and_keys(new_player, server):
    player = new_player(PHONE, "en-GB")
    page = player.page
    player.sign_up("Mapmaker")
    player.go_to("/map")
    first = view(page)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE[1]

    touch(page, [(200, 400)], [(220, 380)], [(230, 350)])
    panned = view(page)
    moved = [(first[axis] - panned[axis]) * first["scale"] for axis in "xy"]
    assert moved == pytest.approx([30, -50], abs=1)
    touch(page, [(120, 400), (280, 400)], [(140, 400), (260, 400)], [(160, 400), (240, 400)])
    assert view(page)["scale"] == pytest.approx(first["scale"] / 2, rel=0.02)
    player.expect("#map-sheet").to_be_hidden()
    page.mouse.move(200, 400)
    page.mouse.wheel(0, -100)
    page.wait_for_timeout(200)
    zoomed = view(page)
    assert zoomed["scale"] > first["scale"] / 2 * 1.1
    page.reload()
    assert view(page) == pytest.approx(zoomed)

    # Two taps send the first outing.
    page.tap("#map-home")
    wait_until_drawn(page)
    pin = page.locator("a.track.is-shown").first
    target = pin.get_attribute("href")
    pin.tap()
    player.sees("#sheet-tracks")
    assert page.url.endswith(target)
    player.expect("#sheet-send").to_be_in_viewport(ratio=1)
    page.tap("#sheet-send")
    player.expect("#map-sheet").to_be_hidden()
    expect(page.locator("a.track")).to_have_count(2)
    player.expect("[data-trip]").to_have_count(0)
    assert view(page)["scale"] == first["scale"]

    page.press("#map-canvas", "Home")
    player.expect("#map-spoken").to_have_text("Prairie. Your Home")
    q, r = json.loads(page.text_content("#map-chart"))["bases"][0]
    east = 1 if q + r / 2 < 0 else -1
    for _ in range(6):
        page.keyboard.press("ArrowRight" if east > 0 else "ArrowLeft")
    player.expect("#map-spoken").to_have_text("Under fog. 6 Cells from Home")
    page.keyboard.press("Enter")
    player.expect("#sheet-title").to_be_focused()
    assert page.url.endswith(f"/map/{q + 6 * east}/{r}")
    page.check("[name=minutes][value='1440']")
    player.expect("#sheet-outcome").to_contain_text(re.compile(r"Back in 1\sd\s4\sh"))
    page.go_back()
    player.expect("#map-sheet").to_be_hidden()
    player.expect("#map-canvas").to_be_focused()

    page.press("#map-canvas", "Home")
    wait_until_drawn(page)
    name = page.locator("[data-mark=name].is-own").bounding_box()
    page.touchscreen.tap(name["x"] + name["width"] / 2, name["y"] - 8)
    player.expect("#map-sheet header").to_contain_text("Your Home")
    page.keyboard.press("Escape")
    page.wait_for_url("**/map")

    uncover_world(server.database_url, "Mapmaker")
    assert 100_000 < bytes_to_see_all(page, page.url) <= MOST_BYTES
    runs = json.loads(page.text_content("#map-chart"))["runs"]
    assert sum(len(letters) for _, _, letters in runs) == 10_981
    assert colours_on_canvas(page) > 5000
