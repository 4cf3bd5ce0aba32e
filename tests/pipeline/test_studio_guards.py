"""What the studio's server refuses. It runs on loopback, and only that server is ever asked."""

import json
import socket

import httpx
import pytest

from devtools.studio_client import StudioClient
from pipeline.gltf.limits import MAX_ARCHIVE_ENTRIES, MAX_FILE_BYTES
from pipeline.project.create import create_project
from pipeline.project.names import title_of
from pipeline.project.reading import read_flat
from pipeline.studio.page import STRINGS
from pipeline.studio.server import serving_studio
from pipeline.studio.uploads import uploaded_paths
from pipeline.support.errors import InputError
from pipeline.support.files import files_under, read_files


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return create_project(tmp_path_factory.mktemp("guards") / "project")


@pytest.fixture(scope="module")
def studio(project):
    before = read_files(project.assets_dir)
    with serving_studio(project, {"index.html": b"the page"}) as address, StudioClient(address) as client:
        yield client
    assert read_files(project.assets_dir) == before


def announce(studio, *files):
    work = studio.begin()["id"]
    return work, studio.post(
        f"works/{work}/uploads", content=json.dumps([{"path": p, "size": s} for p, s in files])
    )


def test_it_listens_on_loopback_alone_with_a_new_token_each_time(project, studio, monkeypatch):
    listeners, create = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda at: listeners.append(create(at)) or listeners[-1])
    with serving_studio(project, {}) as address:
        assert [listener.getsockname()[0] for listener in listeners] == ["127.0.0.1"]
    assert len(httpx.URL(address).path) > 30
    assert httpx.URL(address).path != studio.base_url.path


@pytest.mark.parametrize(
    "path", ["/", "/overview", "/wrong/", "/{short}/", "/{token}x/", "/é/", "/x/{token}/"]
)
def test_nothing_is_served_without_the_token(studio, path):
    token = studio.base_url.path.strip("/")
    answer = studio.get(studio.base_url.copy_with(path=path.format(token=token, short=token[:-1])))
    assert answer.status_code == 403
    assert token not in answer.text


def test_the_page_cannot_be_framed_and_keeps_its_address_to_itself(studio):
    answer = studio.get("")
    assert answer.text == "the page"
    assert answer.headers["referrer-policy"] == "same-origin"
    assert answer.headers["content-security-policy"] == "frame-ancestors 'self'"
    assert "access-control-allow-origin" not in answer.headers


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:{}", 200), ("other.test:{}", 403), ("localhost.other.test:{}", 403), ("127.0.0.1", 403)],
)
def test_the_host_is_checked(studio, host, status):
    host = host.format(studio.base_url.port)
    assert studio.get("", headers={"Host": host, "Origin": f"http://{host}"}).status_code == status


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", None])
def test_only_its_own_page_may_write(project, studio, origin):
    before, headers = files_under(project.cache_dir), {"Origin": origin} if origin else {}
    with httpx.Client(base_url=studio.base_url, headers=headers, trust_env=False) as stranger:
        assert stranger.post("works", json={}).status_code == 403
        assert stranger.post("jobs/1", json={"job": "remove", "character": "bolt"}).status_code == 403
        assert stranger.get("overview").status_code == (403 if origin else 200)
    assert files_under(project.cache_dir) == before


def test_only_files_that_it_has_shared_are_served(project, studio):
    preview = studio.get("overview").json()["roster"][0]["preview"]
    assert studio.get(preview).content == (project.characters_dir / "munch" / "preview.png").read_bytes()
    site = project.assets_dir / "site.toml"
    beside = preview.replace("preview.png", "character.toml")
    for address in (
        beside,
        "source_assets/site.toml",
        "files/%2e%2e/source_assets/site.toml",
        f"files/{site}",
    ):
        assert studio.get(address).status_code == 404


@pytest.mark.parametrize(
    "path", ["../a.glb", "a/../../b", "/a.glb", "a\\..\\b", "a//b", "", ".", "a\0", "a" * 256]
)
def test_an_upload_cannot_name_a_place_outside_its_folder(project, studio, path):
    work, answer = announce(studio, (path, 1))
    assert "no file here can have that name" in answer.json()["refusal"]["text"]
    assert studio.put(f"works/{work}/uploads/0/0", content=b"x").status_code == 404
    assert [file.name for file in (project.cache_dir / "studio" / work).iterdir()] == ["work.json"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ([("a.glb", MAX_FILE_BYTES + 1)], "the limit is 500 MB"),
        ([(f"{n}.glb", MAX_FILE_BYTES) for n in range(3)], "the limit is 1,000 MB"),
        ([(f"{n}.png", 1) for n in range(MAX_ARCHIVE_ENTRIES + 1)], "the limit is 10,000"),
        ([("a", 1), ("a/b", 1)], "one name"),
        ([], "no file"),
    ],
)
def test_the_limits_of_ingest_hold_before_a_byte_is_sent(studio, files, said):
    assert said in announce(studio, *files)[1].json()["refusal"]["text"]


@pytest.mark.parametrize("content", [b"123", b"12345"])
def test_a_file_of_another_size_than_announced_is_not_kept(project, studio, content):
    work, _ = announce(studio, ("a.glb", 4))
    assert studio.put(f"works/{work}/uploads/0/0", content=content).status_code == 422
    assert files_under(project.cache_dir / "studio" / work / "uploads") == []


@pytest.mark.parametrize(
    ("dropped", "taken", "title"),
    [
        (["fox.gltf", "fox.bin", "Textures/fur.png"], ["fox.gltf"], "fox"),
        (["rex_idle.glb", "rex_run.glb"], ["rex_idle.glb", "rex_run.glb"], "rex"),
        (["pig/idle.glb", "pig/run.glb"], ["pig"], "pig"),
        (["idle.glb", "run.glb"], ["idle.glb", "run.glb"], "monster"),
    ],
)
def test_ingest_is_given_the_models_among_what_was_dropped(project, studio, dropped, taken, title):
    paths = uploaded_paths(project.cache_dir / "studio" / studio.bring(dict.fromkeys(dropped, b"x")), 0)
    assert ([path.name for path in paths], title_of(paths)) == (taken, title)


def test_no_id_in_a_request_leads_out_of_the_roster(studio):
    assert studio.post("works", json={"character": "../brand"}).status_code == 422
    assert studio.delete("works/%2e%2e").json()["refusal"]["code"] == "work-gone"
    work = studio.bring({"a.glb": b"x"})
    for job, request in [
        ("bake", {"work": "../.."}),
        ("save", {"work": work, "choices": {"uploads": [0], "id": "../escaped"}}),
        ("remove", {"character": "../brand"}),
        ("rename", {"character": "../brand"}),
        ("restore", {"character": "../../source_assets/characters/bolt"}),
        ("arrange", {"order": ["munch", "bongo", "../bolt"]}),
    ]:
        assert studio.job(job, **request)["refusal"]["code"].startswith(("refused", "work-gone"))
    assert studio.post("jobs/1", json={"job": "bake", "choices": {"files": ["a"]}}).status_code == 400


@pytest.mark.parametrize(("key", "code"), [("claw", "no-such-clip"), ("body", "no-such-body")])
def test_a_choice_is_never_taken_for_a_path_as_a_flag_is(project, studio, key, code):
    elsewhere = project.characters_dir / "bongo" / "source" / "bongo.glb"
    outcome = studio.job("bake", work=studio.begin("bolt")["id"], choices={key: str(elsewhere)})
    assert outcome["refusal"]["code"] == code


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.glb", b"", "not-the-file"),
        ("a.dae", b"x", "format"),
        ("a.zip", b"PK cut", "damaged"),
        ("a.gltf", b'{"asset":{"version":"2.0"},"buffers":[{"uri":"../a.bin","byteLength":4}]}', "side-file"),
    ],
)
def test_a_refused_file_is_called_as_it_was_dropped_and_has_a_heading(studio, name, content, code):
    refusal = studio.job("bake", work=studio.bring({name: content}), choices={"uploads": [0]})["refusal"]
    assert (refusal["text"].partition(":")[0], refusal["code"]) == (name, f"refused-{code}")
    assert refusal["advice"]
    assert f"finding.{refusal['code']}" in read_flat(STRINGS / "zh-Hans.toml")


def test_work_of_a_later_release_is_left_alone(project, studio):
    record = project.cache_dir / "studio" / studio.begin()["id"] / "work.json"
    assert json.loads(record.read_text())["format"] == 1
    record.write_text('{"format": 2}')
    for answer in (studio.get(f"works/{record.parent.name}"), studio.delete(f"works/{record.parent.name}")):
        assert "format 2 is newer" in answer.json()["refusal"]["text"]
    assert record.parent.name not in studio.get("overview").text
    assert record.read_text() == '{"format": 2}'


def test_a_port_that_is_taken_is_named(project, studio):
    with (
        pytest.raises(InputError, match=f"port {studio.base_url.port}"),
        serving_studio(project, {}, studio.base_url.port),
    ):
        pass
