"""Nothing is cut off or out of a child's reach, even with the longest sentences that a lesson may have."""

import json

import pytest

LONG = (
    "Yesterday afternoon my grandmother and I walked slowly through the beautiful park "
    "to buy some vegetables for our family"
)
LESSON = {
    "id": "long",
    "title": "Long",
    "sentences": [
        {
            "english": f"{LONG} {row}.",
            "chinese": "昨天下午我和奶奶慢慢走过美丽的公园去给全家人买菜" + "呀" * row,
        }
        for row in range(12)
    ],
}
SETTINGS = {"lesson": "long", "difficulty": "hard", "rounds": 1, "powerUps": True, "redName": "W" * 16}
STORED = {"wizard-battle-lessons": {"lessons": [LESSON]}, "wizard-battle-settings": SETTINGS}
STORE = "".join(
    f"localStorage.setItem('{key}', {json.dumps(json.dumps(value | {'format': 1}))});"
    for key, value in STORED.items()
)
FAULTS = """(mayScroll) =>
    [...document.querySelectorAll("button, select, input, h1, .figure, .chinese > span")]
    .filter((element) => element.getClientRects().length)
    .filter((element) => getComputedStyle(element).visibility !== "hidden")
    .filter((element) => {
        const own = element.getBoundingClientRect();
        const holder = element.closest(".chinese, .answer, .bank, .panel, .dialog, main");
        const box = holder.getBoundingClientRect();
        const isCut = own.left < box.left - 2 || own.right > box.right + 2
            || (!mayScroll && (own.top < box.top - 2 || own.bottom > box.bottom + 2));
        // A power-up's count hangs over its edge.
        const holdsText = element.matches("button:not(.power), h1");
        return isCut || (holdsText && element.scrollWidth > element.clientWidth + 2);
    })
    .map((element) => element.outerHTML.slice(0, 120))"""
HIGHEST = (
    "Math.min(...[...document.querySelectorAll('.desk button')].map((b) => b.getBoundingClientRect().y))"
)


@pytest.mark.parametrize(
    ("size", "language"),
    [((1024, 768), "en"), ((3840, 2160), "zh-Hans"), ((360, 640), "en"), ((844, 390), "zh-Hans")],
    ids=str,
)
def test_every_screen_fits(open_board, size, language):
    board = open_board(f"&stills&lang={language}", STORE, size, reduced_motion="reduce")
    page, is_phone = board.page, min(size) < 500

    def faults(may_scroll=False):
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        return page.evaluate(FAULTS, may_scroll)

    assert faults(is_phone) == []
    board.press("start")
    card = board.choose(2)
    page.keyboard.type(f"{card['english']} ")
    assert (len(board.answer), faults()) == (20, [])
    assert is_phone or page.evaluate(HIGHEST) >= size[1] / 2
    board.step(13)
    board.press("cast", "pause")
    assert faults() == []
    board.press("skip")
    board.step(1)
    assert (board.screen, faults(is_phone)) == ("result", [])
