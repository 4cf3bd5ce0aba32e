"""The real client against a server that follows the protocol: what is asked, and what each fault means."""

import socket

import pytest

from pipeline.support.errors import InputError, ServiceError
from pipeline.tripo.client import BUSY_SECONDS, TASK_SECONDS
from pipeline.tripo.subject import MAX_PROMPT, from_picture, from_prompt
from tests.pipeline.tripo_project import PROMPT, open_generator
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


@pytest.fixture
def generator(project, monkeypatch):
    with open_generator(project, monkeypatch) as opened:
        yield opened


def test_a_prompt_is_modelled_checked_rigged_and_animated(generator):
    delivery = generator.run()

    tripo = generator.tripo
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
    assert generator.kept() == ["animated.glb", "job.json", "model.glb", "model.webp", "rigged.glb"]
    assert generator.quotes[0].credits == delivery.credits == tripo.spent == 75


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_is_uploaded_and_kept(generator, tmp_path, kind):
    (tmp_path / "sketch.img").write_bytes(picture(kind))
    generator.run(from_picture(tmp_path / "sketch.img"))

    assert picture(kind) in generator.tripo.uploads[0]
    assert f"Content-Type: image/{kind.lower()}".encode() in generator.tripo.uploads[0]
    assert len(generator.tripo.sent(IMAGE)) == 1
    assert (generator.folder / f"picture.{kind.lower()}").read_bytes() == picture(kind)
    assert generator.quotes[0].credits == generator.tripo.spent == 85


def test_the_longest_prompt_fits_beside_the_style(generator):
    generator.run(from_prompt("x" * MAX_PROMPT))
    assert len(generator.tripo.bodies(TEXT)[0]["prompt"]) == 1024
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


def test_model_versions_are_settings_and_set_the_price_and_presets(generator):
    generator.configure(generation_model="P1-20260311", rig_model="v1.0-20240301")
    generator.run()
    assert generator.tripo.bodies(TEXT)[0]["model"] == "P1-20260311"
    assert generator.tripo.bodies(RETARGET)[0]["animations"][0] == "preset:biped:idle"
    assert generator.quotes[0].credits == 95


def test_one_file_a_clip_is_accepted(generator):
    generator.tripo.animated = [tiny_glb(clip) for clip in ("idle", "run", "slash")]
    assert [file.read_bytes() for file in generator.run().files] == generator.tripo.animated


def test_the_key_reaches_no_download_or_file(generator):
    generator.run()
    assert len(generator.tripo.sent("cdn")) == 4
    assert not any(KEY in str(request) for request in generator.tripo.sent("cdn"))
    assert not any(KEY.encode() in path.read_bytes() for path in generator.root.rglob("*") if path.is_file())
    assert "signature" not in str(generator.record())


def test_the_key_does_not_follow_a_redirect(generator):
    generator.tripo.faults["account/balance"] = [
        Reply(302, headers={"Location": f"{generator.tripo.origin}/cdn/x"})
    ]
    assert "HTTP 302" in generator.refusal(ServiceError)
    assert not generator.tripo.sent("cdn")


def test_a_wrong_key_is_not_repeated_even_if_the_service_repeats_it(generator, monkeypatch):
    monkeypatch.setenv("TRIPO_API_KEY", "tsk_another-account")
    message = generator.refusal(ServiceError)
    assert "did not accept the key" in message
    assert "another-account" not in message


@pytest.mark.parametrize("key", ["", "  ", "sk-something-else", "tsk_two\nlines", '"tsk_quoted"'])
def test_without_a_usable_key_nothing_is_sent(generator, monkeypatch, key):
    monkeypatch.setenv("TRIPO_API_KEY", key)
    message = generator.refusal(InputError)
    assert message.startswith("TRIPO_API_KEY: ")
    assert not key.strip() or key not in message
    assert not generator.tripo.requests
    assert not generator.folder.exists()


def test_progress_is_shown_once_for_each_change(generator):
    running = {"status": "running", "progress": 40}
    generator.tripo.courses[TEXT] = [
        {"status": "queued"},
        running,
        running,
        {"status": "unknown", "progress": 90},
    ]
    generator.run()
    assert generator.shown[1:5] == ["Model: queued", "Model: 40%", "Model: 90%", "Model: downloading"]
    assert generator.waits == [2, 2, 2, 2]


def test_polling_gives_up_and_a_rerun_goes_on_waiting(generator):
    generator.tripo.courses[TEXT] = [{"status": "running"}] * 5

    def let_time_fly():
        generator.now += TASK_SECONDS / 3

    generator.on_wait = let_time_fly
    assert "has not finished after 20 minutes" in generator.refusal(ServiceError)
    generator.run()
    assert generator.tripo.spent == 75


def test_limits_are_waited_out_for_as_long_as_they_say(generator):
    generator.tripo.faults[TEXT] = [
        error(429, 1007, headers={"X-RateLimit-Reset": int(generator.now) + 42}),
        error(429, 2000, headers={"Retry-After": 17}),
        error(429, 2000, headers={"Retry-After": "soon"}),
    ]
    generator.tripo.faults["tasks"] = [error(429, 1007, headers={"Retry-After": 5})]
    generator.run()
    assert generator.waits == [42, 17, 8, 5]
    assert generator.tripo.spent == 75


def test_a_limit_that_never_lifts_ends_the_run(generator):
    generator.tripo.faults[TEXT] = [error(429, 2000, headers={"Retry-After": 100})] * 50
    assert "at its limit" in generator.refusal(ServiceError)
    assert sum(generator.waits) <= BUSY_SECONDS
    assert generator.record()["steps"] == {}


def test_a_poll_survives_passing_faults(generator):
    generator.tripo.faults["tasks"] = [
        error(500, 1000),
        Reply(hang_up=True),
        Reply(200, b"<html>"),
        Reply(502),
    ]
    assert generator.run().credits == generator.tripo.spent == 75


def test_an_unreachable_service_is_named(generator):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        generator.configure(base_url=f"http://127.0.0.1:{closed.getsockname()[1]}/v3")
        message = generator.refusal(ServiceError)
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
def test_a_failed_download_is_repeated_from_a_fresh_address(generator, fault):
    generator.tripo.faults["cdn"] = [fault]
    generator.run()
    first, second = generator.tripo.sent("cdn")[:2]
    assert first.target != second.target
    assert (generator.folder / "model.glb").read_bytes() == tiny_glb(TEXT)


def test_too_small_a_balance_stops_before_the_first_task(generator):
    generator.tripo.balance = 74.5
    assert "has 74.5 credits, and 75 are needed" in generator.refusal(ServiceError)
    assert not generator.tripo.tasks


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
def test_each_refusal_has_its_message_and_is_not_resent(generator, reply, cause):
    generator.tripo.faults[RIG] = [reply]
    message = generator.refusal(ServiceError)
    assert cause in message
    assert f"kept in {generator.folder}" in message
    assert len(generator.tripo.sent(RIG)) == 1
    assert "model.glb" in generator.kept()
    generator.run()
    assert generator.tripo.spent == 75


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
def test_a_task_without_a_result_is_explained_and_repeated_alone(generator, ending, cause):
    generator.tripo.courses[RETARGET] = [ending]
    message = generator.refusal(ServiceError)
    assert cause in message
    assert "ingest can supply the clips for rigged.glb" in message
    generator.run()
    assert [quote.credits for quote in generator.quotes] == [75, 30]
    assert generator.tripo.spent == 75


@pytest.mark.parametrize(
    ("verdict", "cause"),
    [
        ({"riggable": False}, "cannot be rigged"),
        ({"riggable": True, "rig_type": "quadruped"}, '"quadruped", and only a biped'),
        ({"riggable": True, "topology": "avian"}, '"avian", and only a biped'),
    ],
)
def test_a_model_that_is_no_biped_is_kept_and_never_rigged(generator, verdict, cause):
    generator.tripo.check = verdict
    assert cause in generator.refusal(ServiceError)
    assert cause in generator.refusal(ServiceError)
    assert generator.kept() == ["job.json", "model.glb", "model.webp"]
    assert generator.tripo.spent == 20
