"""The map with all uncovered, against a new chief's. A frame lasts at least a sixtieth of a second."""

from pathlib import Path
from statistics import mean, median, quantiles

from playwright.sync_api import Browser, Page

from bench.timing import show_table
from devtools.bestia_map import MOST_BYTES, bytes_to_see_all, uncover_world, wait_until_drawn
from devtools.bestia_server import running_bestia
from pipeline.support.browser import launch, running_playwright

_NEWCOMERS = 88
# From Home, a finger drags the map towards the Heart, while the view zooms out and in again.
_FRAMES = """async () => {
    const surface = document.getElementById("map-surface");
    const heart = document.getElementById("to-heart").style.getPropertyValue("--bearing");
    const [east, south] = [Math.cos(parseFloat(heart)), Math.sin(parseFloat(heart))];
    const send = (type, far) => surface.dispatchEvent(new PointerEvent(type, {
        bubbles: true, isPrimary: true, clientX: 190 - far * east, clientY: 400 - far * south }));
    const times = [];
    send("pointerdown", 0);
    for (let frame = 0; frame < 180; frame++) {
        if (frame < 90) send("pointermove", 12 * frame);
        else surface.dispatchEvent(new WheelEvent("wheel", {
            deltaY: frame < 135 ? 22 : -22, clientX: 190, clientY: 400 }));
        const before = performance.now();
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - before);
    }
    send("pointercancel", 0);
    return times;
}"""


def measure_map(_scratch: Path, rounds: int) -> None:
    with running_bestia() as server, running_playwright() as playwright:
        browser = launch(playwright, may_use_mesa=False)
        pages = {name: _new_chief(browser, server.url, name) for name in ("Fogged", "Uncovered")}
        uncover_world(server.database_url, "Uncovered", _NEWCOMERS)
        sent = bytes_to_see_all(pages["Uncovered"], f"{server.url}map")
        runs = [[_frames(page, f"{server.url}map") for page in pages.values()] for _ in range(rounds)]
    fogged, uncovered = (median(mean(run[side]) for run in runs) for side in (0, 1))
    slow = median(quantiles(run[1], n=20)[-1] for run in runs)
    show_table(
        "Bestia's map, with 10,981 Cells and 90 Homes uncovered",
        ["What", "Measured", "Target"],
        [
            ["Transferred", f"{sent / 1000:.0f} kB", f"at most {MOST_BYTES // 1000}"],
            [
                "A frame of panning and zooming, against a new chief's",
                f"{uncovered:.1f} ms against {fogged:.1f}: {uncovered / fogged:.2f}×",
                "",
            ],
            ["The slowest twentieth of those frames", f"from {slow:.0f} ms", ""],
        ],
    )


def _new_chief(browser: Browser, address: str, name: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 760}, device_scale_factor=2)
    page.goto(f"{address}sign-up")
    page.fill("#id_email", f"{name}@example.org")
    for field, text in (("#id_password", "a long walk in the fog"), ("#id_name", name)):
        page.fill(field, text)
        page.press(field, "Enter")
    page.wait_for_url("**/home")
    return page


def _frames(page: Page, address: str) -> list[float]:
    page.goto(address)
    page.click("#map-home")
    wait_until_drawn(page)
    times: list[float] = page.evaluate(_FRAMES)
    wait_until_drawn(page)
    return times
