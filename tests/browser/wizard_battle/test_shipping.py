"""Its download, its module and the commands around it."""

import gzip

from pipeline.games.wizard_battle.verify import wait_until
from tests.browser.wizard_battle.board import NO_WEBGL

# Keeps whatever is still alive of all that a script may leave behind.
WATCH = """window.alive = new Set();
const isTheGames = () => /team-wizard-battle/.test(new Error().stack);
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, listener, options) {
    const pages = [undefined, window, document, document.body, document.fonts, speechSynthesis];
    const entry = [`${type} listener`];
    if (pages.includes(this) && isTheGames()) alive.add(entry);
    if (options?.signal) listen.call(options.signal, "abort", () => alive.delete(entry));
    listen.call(this ?? window, type, listener, options);
};
const timers = { requestAnimationFrame: "cancelAnimationFrame", setTimeout: "clearTimeout" };
for (const [start, stop] of Object.entries(timers)) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (work, ...rest) => {
        const id = begin((time) => (alive.delete(start + id), work(time)), ...rest);
        if (isTheGames()) alive.add(start + id);
        return id;
    };
    window[stop] = (id) => (alive.delete(start + id), end(id));
}
window.contexts = [];
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind !== "2d") contexts.push(context);
    return context;
};
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };"""
MOUNT = """async (content) => {
    window.events = [];
    const eventBus = { emit: (name, detail) => events.push([name, detail]) };
    const { mount } = await import("./team-wizard-battle.js");
    const options = { rounds: 1, language: "zh" };
    window.game = mount(document.querySelector("#host"), { content, eventBus, options });
}"""
HOST = """<!doctype html><html lang="fr"><title>Hôte</title>
<style>div, button { color: lime !important; letter-spacing: 9px !important } #host { width: 640px }</style>
<p class="title">Bonjour</p><div id="host"></div>"""
PAGE_STATE = """[document.documentElement.outerHTML, document.fonts.size, localStorage.length,
    JSON.stringify(document.querySelector("p").getBoundingClientRect())]"""
SENTENCES = [{"english": f"I see {'big ' * (row % 3)}cat{row}.", "chinese": f"猫{row}"} for row in range(12)]


def test_the_module_reports_a_battle_keeps_to_itself_and_leaves_nothing(new_page, wizard_url):
    page = new_page()
    page.add_init_script(WATCH)
    page.route(
        "**/host.html", lambda route: route.fulfill(body=HOST, content_type="text/html; charset=utf-8")
    )
    page.goto(f"{wizard_url}host.html")
    before = page.evaluate(PAGE_STATE)

    page.evaluate(MOUNT, {"sentences": SENTENCES[:9]})
    [(name, detail)] = page.evaluate("events")
    assert (name, detail["fatal"], "3" in detail["message"]) == ("error", True, True)
    page.evaluate("game.destroy()")

    page.evaluate(MOUNT, {"sentences": SENTENCES})
    page.locator("[data-card]").first.click()
    assert page.locator(".round-count").evaluate("p => getComputedStyle(p).letterSpacing") == "normal"
    assert page.evaluate(PAGE_STATE)[2:] == before[2:]
    page.keyboard.type("see\ni\n")
    for action in ("accept", "pause", "skip", "exit", "confirm"):
        page.locator(f"[data-action={action}]:visible").click()
        if action == "skip":
            page.wait_for_selector("[data-screen=result]")
    events = page.evaluate("events")
    told = [name for name, _ in events if name != "turn"]
    assert told == ["start", "cast", "cast", "cast", "victory", "exit"]
    assert [detail["correct"] for name, detail in events if name == "cast"] == [False, False, True]
    assert dict(events)["victory"]["winner"] == "red"

    assert page.evaluate("alive.size > 0 && contexts.length === 2")
    page.evaluate("game.destroy(), game.destroy()")
    closed = "contexts.every((context) => context.state === 'closed' || context.isContextLost?.())"
    wait_until(page.main_frame, closed, "a context is left")
    assert (page.evaluate("[...alive]"), page.evaluate(PAGE_STATE)) == ([], before)


def test_a_turn_is_played_within_500_kb(open_board, wizard_dist):
    board = open_board("&stills&lang=zh-Hans")
    board.press("start")
    board.play(0, 1)
    board.page.evaluate("document.fonts.ready")
    fetched = board.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {"index.html", *(name.partition("/english/")[2].partition("?")[0] for name in fetched)}
    size = sum(len(gzip.compress((wizard_dist / name).read_bytes())) for name in names)
    print(f"A first turn, in Chinese and with still pictures, takes {size} bytes gzipped.")
    assert size < 500_000


def test_a_pasted_lesson_is_played_and_a_bad_link_is_explained(open_board):
    board = open_board("&stills#lesson=1.broken")
    assert "link" in board.page.text_content(".remark")
    board.press("new-lesson")
    board.page.fill("textarea", "\n".join(f"{each['chinese']}\t{each['english']}" for each in SENTENCES))
    for _ in range(2):
        board.page.locator(".lesson-editor .primary:visible").click()
    board.press("start")
    assert all(card["chinese"].startswith("猫") for card in board.step()["cards"])


def test_the_example_page_mounts_and_destroys_it(new_page, wizard_url):
    page = new_page()
    page.add_init_script(NO_WEBGL)
    page.goto(f"{wizard_url}example.html")
    page.wait_for_selector("[data-card]")
    assert "start" in page.text_content("#events")
    page.click("#destroy")
    assert page.locator("#game > *, #needs-server").count() == 0


def test_verify_plays_an_upload(wizard_url, cli, tmp_path):
    verified = cli("verify", wizard_url, "--game", "wizard-battle", "--project", tmp_path)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    assert verified.stdout.count("team-wizard-battle.js mounts") == 2
