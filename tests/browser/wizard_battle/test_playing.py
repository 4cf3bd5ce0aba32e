"""As the children and the teacher meet it."""

from pipeline.games.wizard_battle.verify import wait_until
from tests.browser.wizard_battle.board import NO_WEBGL

VOICES = """window.said = [];
window.voices = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, lang }) => said.push([lang, text]);"""
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };"""
PAINTED = """[...document.querySelectorAll(".arena canvas")].slice(-1).some((canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))"""


def middle(locator, shift=0):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2 + shift, "y": box["y"] + box["height"] / 2}


def test_a_miss_a_reload_the_teachers_tools_and_the_result(open_board):
    board = open_board(script="window.print = () => { window.printed = true; }")
    page = board.page
    page.select_option("[name=rounds]", "2")
    page.fill("[name=red-name]", "<b>Owls</b>")
    board.press("start")
    missed = board.choose(2)
    page.keyboard.type(" ".join(missed["english"].split()[:2]) + "\n")
    assert page.locator(".answer .right").count() == 2
    before, answer = board.step(4), board.answer
    page.reload()
    page.wait_for_selector("body[data-ready]", state="attached")
    assert (board.screen, board.step(), board.answer) == ("battle", before, answer)

    board.press("pause")
    assert (board.screen, page.locator("[data-card]:visible").count()) == ("paused", 0)
    board.step(60)
    board.press("resume", "clear")
    board.build(missed)
    board.press("cast")
    assert board.step(1)["damage"]["red"] == missed["damage"] * 2
    assert "Excellent! 200%" in page.text_content(".callout")
    board.step(1)

    slow = board.play(0, 13)
    board.control("skip").dblclick()
    assert [board.step(1)[key] for key in ("round", "team")] == [2, "blue"]
    accepted = board.choose(0)
    page.locator("[data-word]").first.click()
    board.press("cast", "accept")
    end = board.step(2)
    assert (board.screen, end["damage"]["blue"]) == ("result", slow["damage"] / 2 + accepted["damage"] * 2.5)
    assert page.locator(".review td[lang=en]").all_text_contents() == [missed["english"], slow["english"]]
    assert missed["english"] in page.text_content(".outcome.red")

    board.control("undo").dblclick()
    assert (board.step(1)["winner"], board.screen) == (None, "battle")
    board.press("skip")
    board.step(1)
    assert page.text_content("h1") == "<b>Owls</b> wins!"
    ranks = page.locator(".ranks tbody tr").first.locator("td").all_text_contents()
    assert ranks == ["<b>Owls</b>", "1", "1", str(end["damage"]["red"])]

    board.press("print")
    page.emulate_media(media="print")
    assert page.evaluate("printed")
    assert slow["english"] in page.inner_text("main")
    assert page.locator("button:visible").count() == 0
    page.emulate_media(media="screen")
    board.press("review")
    assert {card["english"] for card in board.step()["cards"]} == {missed["english"], slow["english"]}

    board.press("exit", "cancel")
    assert board.screen == "battle"
    board.press("exit", "confirm")
    page.reload()
    page.wait_for_selector("body[data-ready]", state="attached")
    assert (board.screen, page.input_value("[name=red-name]")) == ("home", "<b>Owls</b>")


def test_each_control_acts_once_for_any_number_of_fingers(open_board):
    board = open_board(has_touch=True)
    page = board.page
    session = page.context.new_cdp_session(page)
    clock = iter(range(10**6))

    def hammer(*points, times=3):
        for _ in range(times):
            for kind, touching in (("touchStart", points), ("touchEnd", ())):
                fingers = [point | {"id": finger} for finger, point in enumerate(touching)]
                # Stamped, so that a slow machine does not turn a burst into separate taps.
                event = {"type": kind, "touchPoints": fingers, "timestamp": began + next(clock) / 100}
                session.send("Input.dispatchTouchEvent", event)

    def with_two(locator):
        hammer(middle(locator, -8), middle(locator, 8))

    began = page.evaluate("Date.now() / 1000")
    page.select_option("[name=rounds]", "1")
    with_two(board.control("start"))
    assert (board.screen, page.locator("[data-word]").count()) == ("battle", 0)
    board.step()
    with_two(page.locator('[data-card="2"]'))
    card, tiles = board.step()["cards"][2], page.locator("[data-word]")
    with_two(tiles.first)
    hammer(middle(tiles.first), middle(tiles.last), times=1)
    assert len(board.answer) == 3
    with_two(page.locator(".answer .tile").nth(1))
    assert len(board.answer) == 2
    page.locator(".answer .tile").first.dblclick()
    assert len(board.answer) == 1

    with_two(board.control("cast"))
    board.press("clear")
    board.build(card)
    with_two(board.control("cast"))
    state = board.step(2)
    assert (state["damage"], state["team"]) == ({"red": card["damage"] * 2.5, "blue": 0}, "blue")
    board.play(0, 1)
    with_two(board.control("again"))
    assert (board.step()["bossHealth"], page.locator("[data-word]").count()) == (500, 0)
    with_two(board.control("exit"))
    assert (board.screen, page.get_by_role("dialog").count()) == ("paused", 1)


def test_without_webgl_it_plays_with_pictures_sounds_and_voices(open_board):
    board = open_board("", NO_WEBGL + VOICES + COUNT_NOTES)
    page = board.page
    assert not page.is_visible("[name=readAloud]")
    page.evaluate("voices.push({ lang: 'en-GB' }, { lang: 'zh-HK' }, { lang: 'zh-CN' })")
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    for name in ("readAloud", "pinyin"):
        page.check(f"[name={name}]")
    board.press("start")
    page.wait_for_selector("[data-card] rt")
    card = board.choose(0)
    board.build(card)
    board.press("cast")
    board.step(0.8)
    pictures = (
        "[...document.querySelectorAll('.actor img')].every((img) => img.offsetWidth && img.naturalWidth)"
    )
    wait_until(page.main_frame, f"{pictures} && notes > 0", "no pictures, or no sound")
    assert (page.get_attribute(".actor.boss", "data-clip"), page.evaluate(PAINTED)) == ("hit", True)
    board.step(2)
    board.press("mute")
    board.play(0, 1)
    assert page.evaluate("said") == [["zh-CN", card["chinese"]], ["en-GB", card["english"]]]


def test_with_reduced_motion_nothing_flies_or_shakes(open_board):
    board = open_board(reduced_motion="reduce")
    board.press("start")
    board.build(board.choose(0))
    board.press("cast")
    for _ in range(3):
        board.step(0.4)
        assert board.page.evaluate(f"[{PAINTED}, document.getAnimations().length]") == [False, 0]
    assert "Critical!" in board.page.text_content(".callout")
