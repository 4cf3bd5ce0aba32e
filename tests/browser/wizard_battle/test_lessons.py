"""A teacher's own lesson, in the game as it opens from a USB stick."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROWS = [f"{count}\t饕餮有{count}只鹦鹉。\tIt has {count} parrots." for count in range(2, 13)]
PASTED = "\n".join(["<b>Pets</b>", "序号\t中文\t英文", *ROWS, "13\t\tIt isn’t hungry, but I am."])
DRAWN = """async (letter) => {
    const code = letter.codePointAt(0).toString(16).toUpperCase();
    for (let tries = 0; tries < 200; tries++) {
        const face = [...document.fonts]
            .find((each) => each.family.includes("Lesson") && each.unicodeRange.includes(code));
        if (face) return (await face.loaded).status;
        await new Promise((later) => setTimeout(later, 100));
    }
}"""
FITS = """() => [...document.querySelectorAll(".lesson-editor :is(button, textarea, input, p)")]
    .map((element) => element.getBoundingClientRect())
    .every(({ left, right }) => left >= 0 && right <= innerWidth)"""


@pytest.fixture
def open_stick(new_page, wizard_dist):
    faults = []

    def open_(size=(1024, 768), language="en", address=None):
        page = new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("requestfailed", lambda request: "/lessons/" in request.url and faults.append(request.url))
        fragment = address[address.index("#") :] if address else ""
        page.goto(f"{(wizard_dist / 'index.html').as_uri()}?debug=frozen&stills&lang={language}{fragment}")
        page.wait_for_selector("body[data-ready]", state="attached")
        return page

    yield open_
    assert faults == []


def press(page, name):
    page.evaluate("wizardBattle.step(1)")
    page.locator(f'[data-action="{name}"]:visible, button[name="{name}"]').first.click()


def paste(page):
    press(page, "new-lesson")
    page.fill('[name="pasted"]', PASTED)
    press(page, "read")


def test_a_lesson_is_pasted_mended_exported_shared_and_played(open_stick):
    page, fetched = open_stick(), []
    page.on("request", lambda request: fetched.append(request.url))
    paste(page)
    expect(page.locator(".lesson-problems")).to_have_text("Row 14: The Chinese is missing.")
    expect(page.locator(".lesson-status")).to_contain_text("Add 1 more.")
    press(page, "save")
    press(page, "problem")
    page.locator(".lesson-unusable [name=chinese]").fill("饕餮不饿，但我饿。")
    expect(page.locator(".lesson-status")).to_have_text("12 sentences are ready.")
    assert page.evaluate(DRAWN, "饕") == "loaded"
    assert [url for url in fetched if "xlsx" in url or "pinyin" in url] == []

    with page.expect_download() as download:
        press(page, "export_xlsx")
    workbook = download.value.path().read_bytes()
    press(page, "link")
    keep_picture(page, "link")
    link = page.input_value('[name="address"]')
    press(page, "back")
    press(page, "cancel")
    press(page, "save")
    page.reload()
    chosen = page.locator('[name="lesson"] option:checked')
    expect(chosen).to_have_text("<b>Pets</b>")
    lesson_id = chosen.get_attribute("value")

    press(page, "edit-lesson")
    press(page, "delete")
    press(page, "confirm")
    expect(chosen).to_contain_text("Level 1")
    press(page, "new-lesson")
    page.set_input_files(
        "[type=file]", {"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"}
    )
    expect(page.locator(".lesson-alert")).to_contain_text("a.pdf: It is damaged, or is not XLSX")
    page.set_input_files("[type=file]", {"name": "a.xlsx", "mimeType": "application/zip", "buffer": workbook})
    press(page, "save")
    expect(chosen).to_have_attribute("value", lesson_id)

    colleague = open_stick(address=link)
    assert colleague.input_value('[name="lesson"]') == lesson_id
    colleague.check('[name="pinyin"]')
    press(colleague, "start")
    colleague.evaluate("wizardBattle.step(3)")
    assert colleague.text_content("[data-card] rt") == "tāo"
    keep_picture(colleague, "pinyin")


@pytest.mark.parametrize(("size", "language"), [((360, 640), "en"), ((1024, 768), "zh-Hans")], ids=str)
def test_the_editor_fits(open_stick, size, language):
    page = open_stick(size, language)
    for name, action in [("source", "new-lesson"), ("built-in", "edit-lesson")]:
        press(page, action)
        keep_picture(page, f"{name}-{size[0]}-{language}")
        assert page.evaluate(FITS)
        press(page, "back")
    paste(page)
    keep_picture(page, f"review-{size[0]}-{language}")
    assert page.evaluate(FITS)
    expect(page.locator('[name="save"]')).to_be_in_viewport(ratio=1)


def keep_picture(page, name):
    if folder := os.environ.get("MONSTER_BLOCK_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"lesson-{name}.png")
