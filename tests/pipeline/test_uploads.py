"""`verify`'s check of the files, against hosts that are held in memory."""

import json
import re
from urllib.parse import unquote, urlsplit

import pytest

from pipeline.site.earlier import UNHASHED
from pipeline.site.output import fingerprint
from pipeline.site.verify.files import check_files
from pipeline.site.verify.results import CheckError
from pipeline.site.verify.upload import Reply, Upload
from pipeline.support.files import read_files
from tests.pipeline.editing import edit, rebuilt

ADDRESS = "https://host.example/games/one/"
LACKING = {
    "404": lambda files: Reply(404, "text/html", files.get("404.html", b"")),
    "403": lambda files: Reply(403, "text/xml", b"<Error/>"),
    "the game's page": lambda files: Reply(200, "text/html", files.get("index.html", b"")),
    "the site's home page": lambda files: Reply(200, "text/html", b"<!DOCTYPE html><title>Home</title>"),
}


def host(files, lacking="404", styles="text/css", cached=None):
    def fetch(address):
        assert address.startswith(ADDRESS)
        name = unquote(urlsplit(address.removeprefix(ADDRESS)).path) or "index.html"
        if name not in files:
            return LACKING[lacking](files)
        content = (cached or {}).get(name, files[name]) if "?v=" in address else files[name]
        return Reply(200, styles if name.endswith(".css") else "text/html", content)

    return Upload(f"{ADDRESS}?block=1", fetch)


def faults(upload, built=None, **options):
    with pytest.raises(CheckError) as failed:
        check_files(upload, built, **options)
    return dict(line.split(": ", 1) for line in str(failed.value).splitlines() if ": " in line)


def without(files, *names):
    return {name: content for name, content in files.items() if name not in names}


@pytest.fixture(scope="module")
def files(default_dist):
    return read_files(default_dist)


@pytest.fixture(scope="module")
def unlisted(files):
    """As the first release wrote it: version.json has no list, and the page no script before its policy."""
    page = re.sub(rb"(?s)<script>\s*if \(window.origin.*?</script>\n", b"", files["index.html"])
    stated = json.loads(files["version.json"])
    draft = re.sub(rb'content="(default-src[^"]*|[\w.]+\+\w{12})"', b'content=""', page)
    assert fingerprint(without(files, "version.json") | {"index.html": draft}) == stated["build"]
    version = json.dumps({key: stated[key] for key in ("format", "version", "build")})
    return files | {"index.html": page, "version.json": f"{version}\n".encode()}


def test_a_whole_upload_passes_and_says_what_it_was_compared_with(files, unlisted, default_dist):
    assert (
        check_files(host(files), default_dist)
        == f"all {len(files)} files are as built; it is the build in dist/"
    )
    for upload in (files, unlisted):
        assert check_files(host(upload), None).startswith(
            f"all {len(files)} files are as built; there is no dist/"
        )


@pytest.mark.parametrize("lacking", LACKING)
def test_each_file_is_missed_in_turn(files, default_dist, lacking):
    for name in files.keys() - {"_headers"}:
        found = faults(host(without(files, name), lacking), default_dist if lacking == "403" else None)
        assert list(found) == [name]
        assert found[name].startswith("missing") or name.endswith(".html")


def test_each_file_is_found_altered_in_turn(files, default_dist):
    for name, content in files.items():
        for built, altered in ((None, content + b"\n"), (default_dist, content[: len(content) // 2])):
            assert faults(host(files | {name: altered}), built) == {name: "stale or altered"}


def test_the_list_cannot_be_edited_to_hide_a_loss(files):
    stated = json.loads(files["version.json"])
    del stated["files"]["licences.txt"]
    edited = f"{json.dumps(stated, indent=1)}\n".encode()
    assert set(faults(host(without(files, "licences.txt") | {"version.json": edited}))) == {
        "licences.txt",
        "version.json",
    }


def test_a_host_may_keep_its_settings_to_itself_but_dist_must_have_them(files, default_dist):
    assert "_headers is not served" in check_files(host(without(files, "_headers")), default_dist)
    assert list(faults(host(without(files, "_headers")), default_dist, is_local=True)) == ["_headers"]


def test_a_build_with_no_list_is_held_to_the_hashes_in_its_addresses(unlisted):
    for name, content in unlisted.items():
        (altered,) = faults(host(unlisted | {name: content + b" "}))
        assert altered == (f"one of {', '.join(UNHASHED)}" if name in UNHASHED else name)
        assert list(faults(host(without(unlisted, name)), is_local=True)) == [name]


def test_a_style_sheet_of_the_wrong_type_is_named(files):
    (fault,) = faults(host(files, styles="text/plain")).values()
    assert "text/plain" in fault


def test_a_stale_or_mixed_upload_is_named(files, built_project):
    edit(built_project.characters_dir / "bolt" / "character.toml", "height = 4.9", "height = 4.2")
    new, model = rebuilt(built_project).files, "assets/bolt-animated.glb"
    changed = {name for name in new if files.get(name) != new[name]}
    assert set(faults(host(files), built_project.dist_dir)) == changed > {model, "index.html"}
    assert list(faults(host(new | {model: files[model]}))) == [model]
    assert list(faults(host(new, cached={model: files[model]}))) == [model]
    assert list(faults(host(files | new | {"version.json": files["version.json"]}))) == ["index.html"]
    assert set(faults(host(files | without(new, "index.html")))) == {model, "index.html"}
