"""A cached result is kept across an edit to other code, and never across one to its own."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from devtools.bare_bodies import bare_body
from pipeline.cast.cached import code_of_a_bake
from pipeline.games.monster_block.ingest import ingest
from pipeline.games.monster_block.profile import monster_profile
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.support.cache import Cache
from pipeline.support.code import code_hashes
from pipeline.support.resources import DEFAULTS, PACKAGE
from tests.pipeline.documents import GLB

ENTRIES = """import sys
from pathlib import Path
from pipeline.support.cache import Cache
for code in (["pipeline.cast.cached"], []):
    print(Cache(Path("cache"), code).entry("stage", [], id).name)"""


def test_an_edit_voids_only_what_could_run_it(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "pipeline", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "game_js").symlink_to(DEFAULTS / "game_js")

    def entries_after_editing(name):
        (copy / name).write_bytes((copy / name).read_bytes() + b"# edited\n")
        options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}}
        return subprocess.check_output([sys.executable, "-c", ENTRIES], **options).split()

    bake, whole = zip(
        *map(entries_after_editing, ["cli/site.py", "tripo/client.py", "rig/auto/skin.py"]), strict=True
    )
    assert bake[0] == bake[1] != bake[2]
    assert len(set(whole)) == 3
    assert entries_after_editing("rig/mannequin.glb")[0] != bake[2]


@pytest.mark.parametrize("source", [GLB, bare_body("biped")], ids=["rigged", "bare"])
def test_a_bake_runs_no_code_that_its_key_leaves_out(add, project, monkeypatch, source):
    ran, entry = set(), Cache.entry

    def note(frame, *_):
        # The caller's `progress` only shows the steps.
        if frame.f_code is not ingest.__defaults__[0].__code__:
            ran.add(frame.f_globals.get("__name__", ""))

    def watched(cache, stage, key, make):
        def traced(folder):
            threading.settrace(note)
            sys.settrace(note)
            try:
                make(folder)
            finally:
                sys.settrace(None)
                threading.settrace(None)

        return entry(cache, stage, key, traced if stage == "characters" else make)

    monkeypatch.setattr(Cache, "entry", watched)
    add(source)
    keyed = code_hashes(code_of_a_bake(monster_profile(read_tuning(project))))
    assert "pipeline.games.monster_block.farthest_poses" in ran
    assert {name for name in ran if name.startswith("pipeline")} <= keyed.keys()
    jobs = {f"pipeline.blender.jobs.{file.stem}" for file in Path(PACKAGE, "blender/jobs").glob("[a-z]*.py")}
    assert jobs <= keyed.keys()
