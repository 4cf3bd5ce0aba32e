"""The artist's report, opened from disk."""

from playwright.sync_api import expect

from devtools.figures import animated, death, idle, slash
from pipeline.cast.options import IngestOptions
from pipeline.games.monster_block.ingest import ingest
from pipeline.gltf.write import write_glb


def test_the_report_stands_alone_and_shows_what_ingest_did(warm_project, new_page, tmp_path):
    source = tmp_path / "figure.glb"
    source.write_bytes(write_glb(animated(idle(), slash("</script>slash", 5, 2), death())))
    report = ingest(warm_project, IngestOptions((source,), name="<b>Rex</b>", name_zh="雷克斯")).report
    page, requests, errors = new_page(viewport={"width": 1100, "height": 800}), [], []
    page.on(
        "request", lambda request: request.url.startswith(("data:", "blob:")) or requests.append(request.url)
    )
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(report.as_uri())
    expect(page.locator("#viewer")).to_have_attribute("data-state", "ready", timeout=60_000)

    expect(page.locator("h1")).to_contain_text("<b>Rex</b>")
    assert page.locator("header img").evaluate("picture => picture.naturalWidth") == 512
    expect(page.locator("#clips article .tag")).to_have_text(["chosen", "supplied", "cut"])
    expect(page.locator("#clips .sources li")).to_contain_text(["idle", "</script>slash", "It is a death."])
    expect(page.locator("#warnings .flag")).to_have_text("--run")
    expect(page.locator("#fit polygon.footprint")).to_have_count(2)
    expect(page.locator("#weight")).to_contain_text("15,000")
    expect(page.locator("#playtest")).to_contain_text("50 blocks")

    canvas, pictures = page.locator("#viewer canvas"), set()
    for angle, phase in [("Front", "0"), ("Front", "0.297"), ("Side", "0.297")]:
        page.get_by_role("button", name=angle).click()
        page.locator("[data-scrub]").fill(phase)
        page.evaluate("new Promise(requestAnimationFrame)")
        pictures.add(canvas.screenshot())
    assert len(pictures) == 3
    assert (requests, errors) == ([report.as_uri()], [])
