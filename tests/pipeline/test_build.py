"""The built site, and what a failed build leaves."""

import io
import json
import re
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from pipeline import __version__
from pipeline.support.errors import InputError
from pipeline.support.files import read_files
from tests.pipeline.editing import edit, rebuilt, retitle


def policy(files):
    stated = re.search(r'Content-Security-Policy" content="([^"]*)"', files["index.html"].decode())[1]
    return {name: sources for name, *sources in map(str.split, stated.split(";"))}


def test_the_site_has_what_a_deployer_needs_within_its_budget(default_dist):
    files = read_files(default_dist)
    models = {
        f"assets/{name}.glb" for name in ("monster", "monster-animated", "bongo-animated", "bolt-animated")
    }
    assert files.keys() >= models | {
        "index.html",
        "404.html",
        "_headers",
        "favicon.ico",
        "manifest.webmanifest",
    }
    assert sum(map(len, files.values())) <= 2_500_000
    assert Image.open(io.BytesIO(files["link-preview.jpg"])).size == (1200, 630)
    for bundled in ("three", "meshoptimizer", "Nunito", "Barlow Condensed", "Noto Sans SC"):
        assert f"=\n{bundled}" in files["licences.txt"].decode()
    version = json.loads(files["version.json"])
    assert f'content="{__version__}+{version["build"]}"' in files["index.html"].decode()


def test_the_same_inputs_give_the_same_bytes_in_another_folder(project, default_project, cli):
    done = cli("build", "--zip", cwd=project.root)
    assert done.returncode == 0, done.stderr
    assert "assets/monster-animated.glb" in done.stdout
    assert read_files(project.dist_dir) == read_files(default_project.dist_dir)
    with zipfile.ZipFile(project.root / "monster-block.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == read_files(project.dist_dir)
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_only_what_depends_on_an_edit_is_redone(built_project):
    def entries():
        return set(built_project.cache_dir.glob("*/*"))

    before = entries()
    assert not rebuilt(built_project).changed
    assert entries() == before
    edit(built_project.locales_dir / "en.toml", "There is no city here.", "No city.")
    assert b"No city." in rebuilt(built_project).files["404.html"]
    assert {entry.parent.name for entry in entries() - before} == {"site"}


def test_a_damaged_dist_is_mended(built_project):
    whole = read_files(built_project.dist_dir)
    (built_project.dist_dir / "index.html").write_text("oops")
    (built_project.dist_dir / "assets" / "bolt-animated.glb").unlink()
    rebuilt(built_project)
    assert read_files(built_project.dist_dir) == whole


def test_a_changed_model_gets_a_new_address(built_project):
    def addresses():
        script = next((built_project.dist_dir / "assets").glob("game-*.js"))
        return {script.name, *re.findall(r"[\w-]+\.glb\?v=\w+", script.read_text(encoding="utf-8"))}

    before = addresses()
    edit(built_project.characters_dir / "bolt" / "character.toml", "height = 4.9", "height = 4.2")
    rebuilt(built_project)
    assert sorted(address.split("-")[0] for address in addresses() - before) == ["bolt", "game"]


def test_the_policy_allows_only_the_services_that_are_set(built_project):
    assert policy(read_files(built_project.dist_dir))["connect-src"] == ["'self'"]
    settings = (
        'public_url = "https://toys.example/play"\n[posthog]\nkey = "phc_1"\nhost = "https://p.example/in"'
    )
    (built_project.assets_dir / "site.toml").write_text(settings)
    files = rebuilt(built_project).files
    assert policy(files)["connect-src"] == ["'self'", "https://p.example"]
    assert not [source for source in policy(files)["script-src"] if "unsafe" in source]
    assert b'content="https://toys.example/play/link-preview.jpg' in files["index.html"]


def test_the_fonts_follow_the_strings_and_names(built_project):
    def drawn():
        fonts = (built_project.dist_dir / "assets").glob("*.woff2")
        return {chr(code) for font in fonts for code in TTFont(font).getBestCmap()}

    assert {"阿", "猛", "Q", "7"} <= drawn()
    assert not {"龍", "Ж", "ł", "鲸"} & drawn()
    retitle(built_project, "龍 Ж ł")
    edit(built_project.characters_dir / "bolt" / "character.toml", "蓝电", "蓝鲸")
    rebuilt(built_project)
    assert {"龍", "Ж", "ł", "鲸"} <= drawn()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda project: retitle(project, "괴물"), r"en\.toml, page\.title: .* 괴 \(U\+AD34\)"),
        (lambda project: edit(project.characters_dir / "bolt" / "character.toml", "蓝电", "ก"), r"bolt.* ก"),
        (lambda project: retitle(project, "tsk_" + "a1" * 16), "a Tripo key"),
        (lambda project: project.logo.write_text("<svg"), r"logo\.svg: it is not valid SVG"),
        (lambda project: shutil.rmtree(project.characters_dir / "munch"), r"roster\.default is 'munch'"),
        (
            lambda project: shutil.copytree(
                project.characters_dir / "munch", project.characters_dir / "twin"
            ),
            "twin",
        ),
    ],
)
def test_a_refused_build_leaves_dist_as_it_was(built_project, spoil, said):
    before = read_files(built_project.dist_dir)
    spoil(built_project)
    with pytest.raises(InputError, match=said):
        rebuilt(built_project)
    assert read_files(built_project.dist_dir) == before


INTERRUPTED_BUILD = """
import errno, os, pathlib, signal, sys
from pipeline.cli import main
write, how = pathlib.Path.write_bytes, sys.argv.pop()
def interrupted(path, content):
    if ".dist." in str(path) and path.name == "index.html":
        if how == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
    return write(path, content)
pathlib.Path.write_bytes = interrupted
main()
"""


@pytest.mark.parametrize(("how", "status"), [("killed", -signal.SIGKILL), ("full", 1)])
def test_a_build_that_is_killed_or_fills_the_disk_leaves_dist_whole(built_project, how, status):
    retitle(built_project, "Interrupted")
    before = read_files(built_project.dist_dir)
    command = [sys.executable, "-c", INTERRUPTED_BUILD, "build", how]
    done = subprocess.run(command, cwd=built_project.root, capture_output=True, text=True)
    assert done.returncode == status
    assert "Traceback" not in done.stderr
    assert read_files(built_project.dist_dir) == before
    assert rebuilt(built_project).changed
    assert not list(built_project.root.glob(".dist*"))


def test_two_builds_at_once_both_finish(warm_project):
    retitle(warm_project, "Twins")
    command = [sys.executable, "-m", "pipeline", "build"]
    builds = [subprocess.Popen(command, cwd=warm_project.root) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert not rebuilt(warm_project).changed
