"""The check of the oldest browsers, on a built game that it has never heard of. Its rules: floor.test.ts."""

import json

from devtools.floor import all_games, faults_in, unchecked_folders
from pipeline.games.monster_block.game import GAME
from pipeline.site.game import Content, Game
from pipeline.support.files import write_files
from pipeline.support.resources import BROWSER_FLOOR, DEFAULTS
from tests.pipeline.test_another_game import SOURCES

TOO_NEW = {
    "main.ts": b'import "./main.css";\nimport { last } from "library";\n'
    b"console.log([2, 1].toSorted());\nconsole.log(last([1].toReversed()));\n",
    "main.css": b"p { color: color-mix(in srgb, var(--ink), white) }",
    "node_modules/library/index.js": b"export const last = (list) => list.at(-1);",
    "templates/index.html.jinja": SOURCES["templates/index.html.jinja"]
    + b"""<meta http-equiv="Content-Security-Policy" content="script-src 'wasm-unsafe-eval'">""",
}


def test_each_thing_that_is_too_new_is_named_with_its_source(project, tmp_path):
    write_files(SOURCES | TOO_NEW, tmp_path)
    game = Game(
        tmp_path / "main.ts", tmp_path / "templates", tmp_path / "locales", lambda *_: Content(), "tiny"
    )
    faults = faults_in(project, game)
    expected = [
        "main.ts:3: .toSorted() (needs Safari 16, needs Chrome 110)",
        "main.ts:4: .toReversed() (needs Safari 16, needs Chrome 110)",
        "library/index.js:1: .at() (needs Chrome 92)",
        "p: color-mix() (needs Safari 16.2, needs Chrome 111)",
        "<meta>: 'wasm-unsafe-eval' (needs Safari 16, needs Chrome 97)",
    ]
    assert [end for end in expected if not any(fault.endswith(end) for fault in faults)] == []
    assert len(faults) == len(expected)


def test_every_game_is_found_and_code_that_is_no_games_is_named(tmp_path):
    assert GAME in all_games()
    write_files({f"{name}/main.ts": b"" for name in ("chess", "shared", "studio")}, tmp_path)
    assert unchecked_folders(tmp_path, all_games()) == [tmp_path / "chess"]


def test_the_readme_gives_the_floor():
    floor = "Safari {safari} and Chrome {chrome}".format(**json.loads(BROWSER_FLOOR.read_bytes()))
    assert floor in (DEFAULTS / "README.md").read_text(encoding="utf-8")
