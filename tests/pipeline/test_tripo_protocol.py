"""The real client against a server that follows the protocol: what is asked, and what each fault means."""

import socket

import pytest

from pipeline.support.errors import InputError, ServiceError
from pipeline.tripo.client import BUSY_SECONDS, TASK_SECONDS
from pipeline.tripo.subject import MAX_PROMPT, from_picture, from_prompt
from tests.pipeline.tripo_server import (
    CHECK,
    IMAGE,
    KEY,
    RETARGET,
    RIG,
    TEXT,
    Reply,
    error,
    picture,
    tiny_glb,
)
from tests.pipeline.tripo_studio import PROMPT, open_studio


@pytest.fixture
def studio(project, monkeypatch):
    with open_studio(project, monkeypatch) as opened:
        yield opened


def test_a_prompt_is_modelled_checked_rigged_and_animated(studio):
    delivery = studio.run()

    tripo = studio.tripo
    assert [task["route"] for task in tripo.tasks.values()] == [TEXT, CHECK, RIG, RETARGET]
    prompt = tripo.bodies(TEXT)[0]["prompt"]
    assert prompt.startswith(PROMPT)
    assert "toy monster" in prompt
    assert "T-pose" in prompt
    assert tripo.bodies(RIG)[0]["model"] == "v3.0-20260909"
    assert tripo.bodies(RETARGET) == [
        {
            "input": "task-3",
            "animations": ["preset:idle", "preset:run", "preset:slash"],
            "animate_in_place": True,
            "export_with_geometry": True,
            "out_format": "glb",
        }
    ]
    assert [file.read_bytes() for file in delivery.files] == tripo.animated
    assert studio.kept() == ["animated.glb", "job.json", "model.glb", "model.webp", "rigged.glb"]
    assert studio.quotes[0].credits == delivery.credits == tripo.spent == 75


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_is_uploaded_and_kept(studio, tmp_path, kind):
    (tmp_path / "sketch.img").write_bytes(picture(kind))
    studio.run(from_picture(tmp_path / "sketch.img"))

    assert picture(kind) in studio.tripo.uploads[0]
    assert f"Content-Type: image/{kind.lower()}".encode() in studio.tripo.uploads[0]
    assert len(studio.tripo.sent(IMAGE)) == 1
    assert (studio.folder / f"picture.{kind.lower()}").read_bytes() == picture(kind)
    assert studio.quotes[0].credits == studio.tripo.spent == 85


def test_the_longest_prompt_fits_beside_the_style(studio):
    studio.run(from_prompt("x" * MAX_PROMPT))
    assert len(studio.tripo.bodies(TEXT)[0]["prompt"]) == 1024
    with pytest.raises(InputError, match="Shorten"):
        from_prompt("x" * (MAX_PROMPT + 1))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"not a picture", "cannot be read"),
        (picture()[:-30], "cannot be read"),
        (picture("GIF"), "GIF picture"),
        (picture().ljust(20_000_001), "20.0 MB"),
    ],
    ids=["missing", "text", "cut", "gif", "huge"],
)
def test_a_picture_that_tripo_would_refuse_is_refused_here(tmp_path, content, cause):
    if content:
        (tmp_path / "sketch.png").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        from_picture(tmp_path / "sketch.png")


def test_model_versions_are_settings_and_set_the_price_and_presets(studio):
    studio.configure(generation_model="P1-20260311", rig_model="v1.0-20240301")
    studio.run()
    assert studio.tripo.bodies(TEXT)[0]["model"] == "P1-20260311"
    assert studio.tripo.bodies(RETARGET)[0]["animations"][0] == "preset:biped:idle"
    assert studio.quotes[0].credits == 95


def test_one_file_a_clip_is_accepted(studio):
    studio.tripo.animated = [tiny_glb(clip) for clip in ("idle", "run", "slash")]
    assert [file.read_bytes() for file in studio.run().files] == studio.tripo.animated


def test_the_key_reaches_no_download_or_file(studio):
    studio.run()
    assert len(studio.tripo.sent("cdn")) == 4
    assert not any(KEY in str(request) for request in studio.tripo.sent("cdn"))
    assert not any(KEY.encode() in path.read_bytes() for path in studio.root.rglob("*") if path.is_file())
    assert "signature" not in str(studio.record())


def test_the_key_does_not_follow_a_redirect(studio):
    studio.tripo.faults["account/balance"] = [
        Reply(302, headers={"Location": f"{studio.tripo.origin}/cdn/x"})
    ]
    assert "HTTP 302" in studio.refusal(ServiceError)
    assert not studio.tripo.sent("cdn")


def test_a_wrong_key_is_not_repeated_even_if_the_service_repeats_it(studio, monkeypatch):
    monkeypatch.setenv("TRIPO_API_KEY", "tsk_another-account")
    message = studio.refusal(ServiceError)
    assert "did not accept the key" in message
    assert "another-account" not in message


@pytest.mark.parametrize("key", ["", "  ", "sk-something-else", "tsk_two\nlines", '"tsk_quoted"'])
def test_without_a_usable_key_nothing_is_sent(studio, monkeypatch, key):
    monkeypatch.setenv("TRIPO_API_KEY", key)
    message = studio.refusal(InputError)
    assert message.startswith("TRIPO_API_KEY: ")
    assert not key.strip() or key not in message
    assert not studio.tripo.requests
    assert not studio.folder.exists()


def test_progress_is_shown_once_for_each_change(studio):
    running = {"status": "running", "progress": 40}
    studio.tripo.courses[TEXT] = [
        {"status": "queued"},
        running,
        running,
        {"status": "unknown", "progress": 90},
    ]
    studio.run()
    assert studio.shown[1:5] == ["Model: queued", "Model: 40%", "Model: 90%", "Model: downloading"]
    assert studio.waits == [2, 2, 2, 2]


def test_polling_gives_up_and_a_rerun_goes_on_waiting(studio):
    studio.tripo.courses[TEXT] = [{"status": "running"}] * 5

    def let_time_fly():
        studio.now += TASK_SECONDS / 3

    studio.on_wait = let_time_fly
    assert "has not finished after 20 minutes" in studio.refusal(ServiceError)
    studio.run()
    assert studio.tripo.spent == 75


def test_limits_are_waited_out_for_as_long_as_they_say(studio):
    studio.tripo.faults[TEXT] = [
        error(429, 1007, headers={"X-RateLimit-Reset": int(studio.now) + 42}),
        error(429, 2000, headers={"Retry-After": 17}),
        error(429, 2000, headers={"Retry-After": "soon"}),
    ]
    studio.tripo.faults["tasks"] = [error(429, 1007, headers={"Retry-After": 5})]
    studio.run()
    assert studio.waits == [42, 17, 8, 5]
    assert studio.tripo.spent == 75


def test_a_limit_that_never_lifts_ends_the_run(studio):
    studio.tripo.faults[TEXT] = [error(429, 2000, headers={"Retry-After": 100})] * 50
    assert "at its limit" in studio.refusal(ServiceError)
    assert sum(studio.waits) <= BUSY_SECONDS
    assert studio.record()["steps"] == {}


def test_a_poll_survives_passing_faults(studio):
    studio.tripo.faults["tasks"] = [error(500, 1000), Reply(hang_up=True), Reply(200, b"<html>"), Reply(502)]
    assert studio.run().credits == studio.tripo.spent == 75


def test_an_unreachable_service_is_named(studio):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        studio.configure(base_url=f"http://127.0.0.1:{closed.getsockname()[1]}/v3")
        message = studio.refusal(ServiceError)
    assert "cannot be reached" in message
    assert "Nothing was spent" in message


@pytest.mark.parametrize(
    "fault",
    [
        Reply(403, b"expired"),
        Reply(hang_up=True),
        Reply(body=b"<html>Sign in to this network</html>"),
        Reply(body=tiny_glb(TEXT)[:30]),
        Reply(body=tiny_glb(TEXT)[:30], headers={"Content-Length": 500}),
    ],
    ids=["expired", "no answer", "not a model", "cut short", "dropped"],
)
def test_a_failed_download_is_repeated_from_a_fresh_address(studio, fault):
    studio.tripo.faults["cdn"] = [fault]
    studio.run()
    first, second = studio.tripo.sent("cdn")[:2]
    assert first.target != second.target
    assert (studio.folder / "model.glb").read_bytes() == tiny_glb(TEXT)


def test_too_small_a_balance_stops_before_the_first_task(studio):
    studio.tripo.balance = 74.5
    assert "has 74.5 credits, and 75 are needed" in studio.refusal(ServiceError)
    assert not studio.tripo.tasks


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(403, 2010), "too few credits"),
        (error(400, 2008), "content policy"),
        (error(400, 2015), "retired the model version"),
        (error(400, 1004, "face_limit is wrong"), "HTTP 400 (face_limit is wrong; request r-1)"),
        (error(200, 2010), "too few credits"),
    ],
)
def test_each_refusal_has_its_message_and_is_not_resent(studio, reply, cause):
    studio.tripo.faults[RIG] = [reply]
    message = studio.refusal(ServiceError)
    assert cause in message
    assert f"kept in {studio.folder}" in message
    assert len(studio.tripo.sent(RIG)) == 1
    assert "model.glb" in studio.kept()
    studio.run()
    assert studio.tripo.spent == 75


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ({"status": "failed", "error_code": 1001, "error_message": "bad bones"}, "failed (bad bones)"),
        ({"status": "failed", "error_msg": "bad bones"}, "failed (bad bones)"),
        ({"status": "banned"}, "content policy"),
        ({"status": "cancelled"}, "was cancelled"),
        ({"status": "expired"}, "expired"),
    ],
)
def test_a_task_without_a_result_is_explained_and_repeated_alone(studio, ending, cause):
    studio.tripo.courses[RETARGET] = [ending]
    message = studio.refusal(ServiceError)
    assert cause in message
    assert "ingest can supply the clips for rigged.glb" in message
    studio.run()
    assert [quote.credits for quote in studio.quotes] == [75, 30]
    assert studio.tripo.spent == 75


@pytest.mark.parametrize(
    ("verdict", "cause"),
    [
        ({"riggable": False}, "cannot be rigged"),
        ({"riggable": True, "rig_type": "quadruped"}, '"quadruped", and only a biped'),
        ({"riggable": True, "topology": "avian"}, '"avian", and only a biped'),
    ],
)
def test_a_model_that_is_no_biped_is_kept_and_never_rigged(studio, verdict, cause):
    studio.tripo.check = verdict
    assert cause in studio.refusal(ServiceError)
    assert cause in studio.refusal(ServiceError)
    assert studio.kept() == ["job.json", "model.glb", "model.webp"]
    assert studio.tripo.spent == 20
