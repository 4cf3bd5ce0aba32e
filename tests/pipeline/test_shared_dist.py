"""dist/ may hold a deployer's own files, and a build never harms them."""

import json
import shutil
import zipfile

import httpx
import pytest

from pipeline.cast.removal import remove
from pipeline.site.publish import publish
from pipeline.support.errors import InputError
from pipeline.support.files import read_files, write_files
from tests.pipeline.editing import rebuilt, retitle

THEIRS = {
    "CNAME": b"games.example",
    ".git/HEAD": b"ref: refs/heads/pages",
    "notes/to do.txt": b"upload",
    "assets/hero-animated.glb": b"mine",
    "assets/photo-0123456789.webp": b"mine too",
}


def without_list(dist):
    """As release 0269905 left it."""
    stated = json.loads((dist / "version.json").read_bytes())
    (dist / "version.json").write_text(
        json.dumps({key: stated[key] for key in ("format", "version", "build")})
    )


@pytest.mark.parametrize("age", [id, without_list, lambda dist: (dist / "version.json").unlink()])
def test_only_what_a_build_wrote_is_removed(built_project, age):
    write_files(THEIRS, built_project.dist_dir)
    age(built_project.dist_dir)
    remove(built_project, "bolt")
    built = rebuilt(built_project)
    assert "assets/bolt-animated.glb" not in built.files
    assert read_files(built_project.dist_dir) == built.files | THEIRS
    assert not rebuilt(built_project).changed


def test_a_link_to_a_web_root_stays_a_link_and_the_root_keeps_its_files(warm_project, tmp_path):
    write_files(THEIRS, root := tmp_path / "www")
    warm_project.dist_dir.symlink_to(root)
    built = rebuilt(warm_project)
    assert warm_project.dist_dir.is_symlink()
    assert read_files(root) == built.files | THEIRS


@pytest.mark.parametrize(
    "site",
    [
        {"index.html": b"<h1>Shop</h1>", "version.json": b'{"version": "2.0"}'},
        {"index.php": b"<?php"},
        {"_headers": b"/*"},
        {"assets": b"a file"},
    ],
)
def test_a_strangers_site_is_refused(warm_project, site):
    write_files(site, warm_project.dist_dir)
    with pytest.raises(InputError, match=f"{next(iter(site))}: no build wrote it"):
        rebuilt(warm_project)
    assert read_files(warm_project.dist_dir) == site


def test_an_edit_to_a_built_file_is_kept_aside_each_time(built_project):
    for number, folder in enumerate(["dist", "dist.2"]):
        (built_project.dist_dir / "_headers").write_text(f"mine {number}")
        (notice,) = rebuilt(built_project).notices
        assert str(built_project.overwritten_dir / folder) in notice
    assert read_files(built_project.overwritten_dir) == {
        "dist/_headers": b"mine 0",
        "dist.2/_headers": b"mine 1",
    }


def test_an_edited_file_that_is_no_longer_built_stays(built_project):
    (model := built_project.dist_dir / "assets" / "bolt-animated.glb").write_text("mine")
    remove(built_project, "bolt")
    rebuilt(built_project)
    assert model.read_text() == "mine"


def test_a_list_that_points_outside_deletes_nothing(built_project):
    stated = json.loads((built_project.dist_dir / "version.json").read_bytes())
    outside = shutil.copyfile(built_project.dist_dir / "_headers", built_project.root / "outside")
    stated["files"]["../outside"] = stated["files"]["_headers"]
    (built_project.dist_dir / "version.json").write_text(json.dumps(stated))
    rebuilt(built_project)
    assert outside.exists()


def test_a_build_that_stops_while_moving_files_in_is_cleared_up_by_the_next(built_project, monkeypatch):
    def stopping(source, target, move=shutil.move):
        if target.name == "version.json":
            raise KeyboardInterrupt
        move(source, target)

    retitle(built_project, "Half done")
    with monkeypatch.context() as patched:
        patched.setattr(shutil, "move", stopping)
        with pytest.raises(KeyboardInterrupt):
            rebuilt(built_project)
    (built_project.locales_dir / "en.toml").unlink()
    built = rebuilt(built_project)
    assert (read_files(built_project.dist_dir), built.notices) == (built.files, [])


def test_only_our_own_zip_is_overwritten(built_project, cli):
    archive = built_project.root / "monster-block.zip"
    assert [cli("build", "--zip", cwd=built_project.root).returncode for _ in range(2)] == [0, 0]
    with zipfile.ZipFile(archive, "a") as zipped:
        zipped.writestr("notes.txt", "mine")
    before = archive.read_bytes()
    done = cli("build", "--zip", cwd=built_project.root)
    assert (done.returncode, archive.read_bytes()) == (1, before)
    assert "monster-block.zip: no build wrote it" in done.stderr


def test_hidden_files_are_not_served(tmp_path, serve):
    write_files(THEIRS, tmp_path)
    address = serve(tmp_path)
    statuses = [httpx.get(address + name, trust_env=False).status_code for name in ("CNAME", ".git/HEAD")]
    assert statuses == [200, 404]


@pytest.mark.parametrize("target", ["dist", "unmounted/www"])
def test_a_link_that_leads_nowhere_is_named(project, target):
    project.dist_dir.symlink_to(target)
    with project.lock(), pytest.raises(InputError, match=f"it is a link to {target}"):
        publish(project, project.dist_dir, {"index.html": b""})
