"""Replacing files and caching results, when things go wrong halfway."""

import os

import pytest

from pipeline.support import files
from pipeline.support.cache import Cache
from pipeline.support.errors import InputError
from pipeline.support.scratch import scratch_folder


@pytest.fixture(params=["in one step", "in two steps"])
def folder(request, tmp_path, monkeypatch):
    if request.param == "in two steps":
        monkeypatch.setattr(files, "_exchange", lambda *_: False)
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "old").touch()
    return tmp_path / "dist"


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_a_folder_is_replaced_whole(folder):
    with files.replacing_folder(folder) as draft:
        (draft / "new").touch()
    assert listing(folder.parent) == ["dist", "dist/new"]


def test_a_failure_keeps_the_old_folder(folder):
    with pytest.raises(FileNotFoundError), files.replacing_folder(folder) as draft:
        (draft / "no" / "such").touch()
    assert listing(folder.parent) == ["dist", "dist/old"]


def test_what_a_killed_run_left_is_put_right(folder):
    folder.rename(folder.with_name(".dist.set-aside"))
    files.draft_beside(folder).mkdir()
    with pytest.raises(KeyError), files.replacing_folder(folder):
        raise KeyError
    assert listing(folder.parent) == ["dist", "dist/old"]


def test_an_entry_is_made_once_for_each_content_and_option(tmp_path):
    source, made = tmp_path / "model.glb", []
    for content, height in [("a", 4), ("a", 4), ("b", 4), ("b", 5), ("a", 4)]:
        source.write_text(content)
        Cache(tmp_path).entry("stage", [source, {"height": height}], made.append)
    assert len(made) == 3


def test_a_change_of_code_or_tools_remakes_an_entry(tmp_path, monkeypatch):
    before = Cache(tmp_path).entry("stage", [1], id)
    monkeypatch.setattr("pipeline.support.cache._toolchain", lambda: "upgraded")
    assert Cache(tmp_path).entry("stage", [1], id) != before


def test_a_failed_entry_is_not_kept(tmp_path):
    with pytest.raises(ZeroDivisionError):
        Cache(tmp_path).entry("stage", [1], lambda folder: 1 / 0)
    assert listing(tmp_path) == ["scratch"]


def test_old_entries_are_dropped_and_those_in_use_are_not(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.support.cache._MOST_ENTRIES", 16)
    entries = [Cache(tmp_path).entry("stage", [index], id) for index in range(30)]
    for entry in entries[:5]:
        os.utime(entry, (0, 0))
    Cache(tmp_path).entry("stage", ["new"], id)
    assert [entry.exists() for entry in entries] == [False] * 5 + [True] * 25


def test_old_entries_are_dropped_by_size_too(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.support.cache._MOST_BYTES", 25_000)
    entries = []
    for index in range(5):
        entries.append(
            Cache(tmp_path).entry("stage", [index], lambda f: (f / "a").write_bytes(bytes(10_000)))
        )
        os.utime(entries[-1], (index, index))
    assert [entry.exists() for entry in entries] == [False] * 3 + [True] * 2


@pytest.mark.parametrize("undone", ["before it ends", "afterwards"])
def test_an_input_that_is_edited_meanwhile_is_read_again(tmp_path, undone):
    source, edits = tmp_path / "inputs" / "name", ["undone"]
    source.parent.mkdir()
    source.write_text("kept")
    os.utime(source, (0, 0))

    def make(folder):
        if is_edited := bool(edits):
            source.write_text(edits.pop())
        (folder / "made").write_text(source.read_text())
        if is_edited and undone == "before it ends":
            source.write_text("kept")

    Cache(tmp_path).entry("stage", [source.parent], make)
    source.write_text("kept")
    assert (Cache(tmp_path).entry("stage", [source.parent], make) / "made").read_text() == "kept"


def test_an_input_that_never_rests_is_named(tmp_path):
    (log := tmp_path / "log").write_text("a")
    with pytest.raises(InputError, match="log: it keeps changing"):
        Cache(tmp_path).entry("stage", [log], lambda _: log.write_text(log.read_text() + "a"))


def test_a_scratch_folder_outlives_only_a_killed_run(tmp_path):
    (tmp_path / "scratch" / "of-a-killed-run").mkdir(parents=True)
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path) as second:
        assert {path for path in first.parent.iterdir() if path.is_dir()} == {first, second}
    assert listing(tmp_path) == ["scratch"]


def test_an_edit_in_a_linked_folder_makes_the_entry_again(tmp_path):
    files.write_files({"art/rex/name": b"old", "assets/other": b""}, tmp_path)
    (tmp_path / "assets" / "rex").symlink_to(tmp_path / "art" / "rex")
    cache, name = Cache(tmp_path / "cache"), tmp_path / "assets" / "rex" / "name"
    assert cache.content("stage", [tmp_path / "assets"], name.read_bytes) == b"old"
    name.write_bytes(b"new")
    assert cache.content("stage", [tmp_path / "assets"], name.read_bytes) == b"new"


def test_a_link_that_leads_back_or_nowhere_is_not_followed(tmp_path):
    files.write_files({"assets/own": b"", "art/linked": b"", "outside": b""}, tmp_path)
    links = {"assets/art": "../art", "art/back": "../assets", "assets/up": "..", "assets/loop": "loop"}
    for name, target in links.items():
        (tmp_path / name).symlink_to(target)
    assert list(files.read_files(tmp_path / "assets")) == ["art/linked", "own"]


def test_a_rewritten_file_keeps_its_permissions(tmp_path):
    (shared := tmp_path / "site.toml").touch()
    shared.chmod(0o660)
    files.write_atomically(shared, "new")
    assert shared.stat().st_mode & 0o777 == 0o660
