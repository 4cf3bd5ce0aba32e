"""Its download, its module and the commands around it."""

import gzip
import json
import shutil
import zipfile

from pipeline.games.wizard_battle.verify import wait_until
from pipeline.support.files import read_files
from pipeline.support.resources import DEFAULTS

# Keeps whatever is still alive of all that a script may leave behind.
WATCH = """window.alive = new Set();
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, listener, options) {
    const isThePages = [undefined, window, document, document.body, document.fonts, speechSynthesis].includes(this);
    const entry = [`${type} listener`];
    if (isThePages && window.isWatching) alive.add(entry);
    if (options?.signal) listen.call(options.signal, "abort", () => alive.delete(entry));
    listen.call(this ?? window, type, listener, options);
};
for (const [start, stop] of [["requestAnimationFrame", "cancelAnimationFrame"], ["setTimeout", "clearTimeout"]]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (work, ...rest) => {
        const id = begin((time) => (alive.delete(start + id), work(time)), ...rest);
        if (/team-wizard/.test(new Error().stack)) alive.add(start + id);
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
    window.game = mount(document.querySelector("#host"), { content, eventBus, options: { rounds: 1, language: "zh" } });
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
    page.route("**/host.html", lambda route: route.fulfill(body=HOST, content_type="text/html; charset=utf-8"))
    page.goto(f"{wizard_url}host.html")
    # Playwright's own listeners come with its first click.
    page.click("p")
    before = page.evaluate(PAGE_STATE)
    page.evaluate("window.isWatching = true")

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


def test_a_turn_is_played_within_500_kb_and_monster_block_carries_none_of_it(open_board, wizard_dist, default_dist):
    board = open_board("&stills&lang=zh-Hans")
    board.press("start")
    board.play(0, 1)
    board.page.evaluate("document.fonts.ready")
    fetched = board.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {"index.html", *(name.partition("/english/")[2].partition("?")[0] for name in fetched)}
    size = sum(len(gzip.compress((wizard_dist / name).read_bytes())) for name in names)
    print(f"{size} bytes: {sorted(names)}")
    assert size < 500_000
    assert not [name for name, content in read_files(default_dist).items() if b"wizard" in content.lower()]


def test_a_pasted_lesson_is_played_and_a_bad_link_is_explained(open_board):
    board = open_board("&stills#lesson=1.broken")
    assert "link" in board.page.text_content(".remark")
    board.press("new-lesson")
    board.page.fill("textarea", "\n".join(f"{each['chinese']}\t{each['english']}" for each in SENTENCES))
    for _ in range(2):
        board.page.locator(".lesson-editor .primary:visible").click()
    board.press("start")
    assert all(card["chinese"].startswith("猫") for card in board.step()["cards"])


def test_a_project_builds_zips_and_verifies_it(project, cli):
    shutil.copytree(DEFAULTS / ".monster-block", project.cache_dir, ignore=shutil.ignore_patterns("site", "lock"))
    tuning = project.assets_dir / "wizard-battle" / "tuning.toml"
    tuning.write_text("[speed]\ncritical = { under = 6 }")
    game = ("--game", "wizard-battle", "--project", project.root)
    refused = cli("build", *game)
    assert (refused.returncode != 0, "tuning.toml" in refused.stderr, "must rise" in refused.stderr) == (True,) * 3

    tuning.write_text("[difficulty]\nnormal = { boss_health = 432 }")
    assert cli("build", "--zip", *game).returncode == 0
    with zipfile.ZipFile(project.root / "wizard-battle.zip") as zipped:
        assert {"index.html", "example.html", "team-wizard-battle.d.ts"} <= set(json.loads(zipped.read("version.json"))["files"])
        assert b'"bossHealth":432' in zipped.read("team-wizard-battle.js")
    verified = cli("verify", *game)
    assert verified.returncode == 0, verified.stdout
