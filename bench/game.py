"""The built game: its download, its busiest frame and its simulation."""

import shutil
from functools import partial
from pathlib import Path
from statistics import median
from timeit import repeat

from playwright.sync_api import Browser, sync_playwright

from bench.busiest import play_busy_round
from bench.first_load import MOST_BYTES, first_load
from bench.timing import against, show_table
from pipeline.games.monster_block.game import GAME
from pipeline.games.monster_block.playtest import playtest
from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.sim import run_sim
from pipeline.games.monster_block.tuning import game_tuning, read_tuning
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.site.build import build_site
from pipeline.site.bundle import with_data
from pipeline.site.data import shared_data
from pipeline.support.browser import launch
from pipeline.support.node import run_tool
from pipeline.support.serve import serving

_FRAMES_A_ROUND = 6
_SIM_BLOCKS = 100
# Reading a pixel back waits until the frame has really been drawn.
_TIME_FRAMES = """([setting, count]) => {
    const bare = bareScene(setting);
    const game = () => (monsterBlock.step(0), document.getElementById("stage"));
    const time = (draw) => {
        const started = performance.now();
        const gl = draw().getContext("webgl2");
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now() - started;
    };
    return Array.from({ length: count + 3 }, () => [time(game), time(bare)]).slice(3);
}"""


def measure_game(scratch: Path, rounds: int) -> None:
    project = create_project(scratch / "project")
    files = build_site(project, GAME).files
    run_tool("bundle.mjs", Path(__file__).with_name("bare_scene.ts"), scratch)
    (scratch / "bare.js").write_bytes(
        with_data(
            (scratch / "bundle.js").read_bytes(),
            shared_data(project, GAME, project.locales()) | {"tuning": game_tuning(read_tuning(project))},
        )
    )
    rows = [["All of dist/", f"{sum(map(len, files.values())) / 1e6:.2f} MB", "at most 2.5"]]
    with sync_playwright() as playwright, serving(project.dist_dir) as address:
        # The figures are for the software WebGL that every Chromium has.
        browser = launch(playwright, may_use_mesa=False)
        for language, most in MOST_BYTES.items():
            with browser.new_context() as context:
                size = sum(first_load(context.new_page(), address, project.dist_dir, language).values())
            rows.append(
                [f"Gzipped until Play works, {language}", f"{size / 1000:.0f} kB", f"at most {most // 1000}"]
            )
        rows += _frames(browser, address, project, scratch / "bare.js", rounds)
    rows.append(
        ["A round of the sim, its bot included", f"{_sim_speed(project):,.0f}× real time", "at least 1,000"]
    )
    rows.append(
        ["A monster's playtest, beside the cast", f"{_playtest_seconds(project, rounds):.1f} s", "a few"]
    )
    show_table("The game", ["What", "Measured", "Target"], rows)


def _frames(
    browser: Browser, address: str, project: Project, bare_scene: Path, rounds: int
) -> list[list[str]]:
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(path=bare_scene)
        # The recorder copies some frames and not others, and is no part of drawing the scene.
        page.add_init_script("delete window.MediaRecorder")
        frames = play_busy_round(page, address, project)
        busiest = max(range(len(frames)), key=lambda index: frames[index]["triangles"])
        page.goto("about:blank")
        state, scene = (
            play_busy_round(page, address, project, busiest)[-1],
            page.evaluate("monsterBlock.probe()"),
        )
        setting = {
            "buildings": state["buildings"],
            "eye": scene["camera"]["position"],
            "shadows": scene["shadows"],
        }
        game, bare = map(
            median, zip(*page.evaluate(_TIME_FRAMES, [setting, _FRAMES_A_ROUND * rounds]), strict=True)
        )
    return [
        [
            "Most draw calls, shadow pass included",
            str(max(frame["drawCalls"] for frame in frames)),
            "at most 70",
        ],
        ["Most triangles, shadow pass included", f"{frames[busiest]['triangles']:,}", "at most 150,000"],
        ["Shaders compiled in a round", str(frames[-1]["programs"] - frames[0]["programs"]), "0"],
        ["That frame against a bare scene", f"{game:.0f} ms against {bare:.0f}", against(game / bare, 1.5)],
    ]


def _sim_speed(project: Project) -> float:
    monster = {"id": "", "footprint": load_monster(project, project.site.roster.default).details.footprint}
    settings = [{"block": str(number), "monster": monster} for number in range(_SIM_BLOCKS)]
    return float(median(run_sim("timesRealTime", read_tuning(project), settings)))


def _playtest_seconds(project: Project, rounds: int) -> float:
    cast = [load_monster(project, name) for name in ("munch", "bongo", "bolt")]
    forget = partial(shutil.rmtree, project.cache_dir / "trials", ignore_errors=True)
    return median(repeat(partial(playtest, project, cast[0], cast), forget, number=1, repeat=rounds))
