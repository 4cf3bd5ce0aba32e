"""The wheel, in a new environment outside the checkout and without Blender."""

import json
import os
import re
import subprocess
import sys

import httpx

from devtools.bare_bodies import bare_body
from devtools.bestia_server import running_bestia
from devtools.studio_client import StudioClient
from pipeline.gltf.write import write_glb
from pipeline.support.resources import DEFAULTS
from tests.playing import playing


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_an_installed_wheel_makes_a_game_and_writes_nothing_into_itself(tmp_path):
    def run(*command):
        # Given another folder for bytecode, pip would compile itself again.
        options = (
            {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
            if command[0] == sys.executable
            else outside
        )
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    settings = {"MONSTER_BLOCK_CACHE": str(tmp_path / "cache"), "PYTHONPYCACHEPREFIX": str(tmp_path / "pyc")}
    own = settings | {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
    outside = {"cwd": tmp_path, "env": os.environ | own}
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip, command = [sys.executable, "-m", "pip"], scripts / "monster-block"
    run(*pip, "wheel", "--no-deps", "--wheel-dir", "wheels", DEFAULTS)
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    wheel, lock = next(tmp_path.glob("wheels/*.whl")), DEFAULTS / "requirements" / "lock.txt"
    run(*pip, "--python", scripts / "python", "install", "--no-compile", "-c", lock, wheel)
    package = next((tmp_path / "env").rglob("site-packages/pipeline"))
    assert not [name for name in ("django", "bpy") if (package.parent / name).exists()]
    before = snapshot(package)

    run(command, "init", "game")
    model = next((tmp_path / "game/source_assets/characters/bolt").rglob("*.glb"))
    added = json.loads(run(command, "ingest", model, "--id", "twin", "--json", "--project", "game"))
    assert added["warnings"] == []
    assert (tmp_path / added["preview"]).is_file()
    (tmp_path / "bare.glb").write_bytes(write_glb(bare_body("biped")))
    assert json.loads(run(command, "rig", "bare.glb", "-o", "rigged.glb", "--json"))["plan"] == "biped"
    run(command, "build", "--project", "game")
    run(command, "build", "--game", "wizard-battle", "--project", "game")
    assert (tmp_path / "game/dist/wizard-battle/index.html").is_file()
    with playing([command, "play", "--project", "game"], **outside) as address:
        shipped = httpx.get(f"{address}assets/twin-animated.glb", trust_env=False).content
    with (
        playing([command, "studio", "--project", "game"], **outside) as address,
        StudioClient(address) as studio,
    ):
        assert "assets/studio-" in studio.get("").text
        baked = studio.job("bake", work=studio.begin("twin")["id"])["result"]
        assert studio.get(baked["model"]).content == shipped

    lacking = subprocess.run(
        [command, "bestia", "serve", "--project", "game"], capture_output=True, **outside
    )
    assert b"[bestia]" in lacking.stderr
    run(*pip, "--python", scripts / "python", "install", "--no-compile", "-c", lock, f"{wheel}[bestia]")
    with (
        running_bestia(tmp_path / "game", command=[command], **own) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        assert client.get("health").json()["status"] == "ok"
        files = re.findall(r'"(/static/[^" ]+)"', client.get("").text)
        assert {client.get(file).status_code for file in files} == {200}
    assert (tmp_path / "game/bestia-data/bestia.sqlite3").is_file()

    assert shipped == (tmp_path / added["model"]).read_bytes()
    assert snapshot(package) == before
    assert not [path for path in before if "node_modules" in path.parts or path.name.endswith(".test.ts")]
