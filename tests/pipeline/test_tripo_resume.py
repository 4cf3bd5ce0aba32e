"""However a run is interrupted, the next one pays for nothing twice."""

import json
import shutil
from itertools import count

import httpx
import pytest

from pipeline.support.errors import InputError, ServiceError
from pipeline.tripo.subject import from_picture, from_prompt
from tests.pipeline.tripo_server import CHECK, RETARGET, RIG, TEXT, Reply, error, picture
from tests.pipeline.tripo_studio import PROMPT, open_studio


@pytest.fixture
def studio(project, monkeypatch):
    with open_studio(project, monkeypatch) as opened:
        yield opened


def interrupt():
    raise KeyboardInterrupt


def stop_while_rigging(studio):
    studio.tripo.courses[RIG] = [{"status": "running"}]
    studio.on_wait = interrupt
    studio.refusal(KeyboardInterrupt)


@pytest.mark.parametrize("request_number", range(1, 14))
def test_an_interruption_as_any_answer_arrives_never_costs_twice(studio, monkeypatch, request_number):
    send, numbers = httpx.Client.send, count(1)

    def send_then_stop(*arguments, **options):
        response = send(*arguments, **options)
        if next(numbers) == request_number:
            response.close()
            interrupt()
        return response

    monkeypatch.setattr(httpx.Client, "send", send_then_stop)
    studio.refusal(KeyboardInterrupt)

    if studio.tripo.requests[-1].route in (TEXT, RIG, RETARGET):
        assert "could pay twice" in studio.refusal(ServiceError)
        delivery = studio.run(lost_task=list(studio.tripo.tasks)[-1])
    else:
        delivery = studio.run()
    assert delivery.files[0].read_bytes() == studio.tripo.animated[0]
    assert delivery.credits == studio.tripo.spent == 75
    assert not list(studio.folder.glob("*.part"))


def test_a_task_is_on_disk_before_its_first_poll(studio):
    studio.tripo.faults["tasks"] = [error(404, 2001)]
    assert "does not know the task" in studio.refusal(ServiceError)
    assert studio.record()["steps"]["model"]["task"] == "task-1"


def test_the_id_alone_resumes_and_the_cache_is_not_needed(studio):
    stop_while_rigging(studio)
    shutil.rmtree(studio.root / ".monster-block")
    studio.run(subject=None)
    assert [quote.credits for quote in studio.quotes] == [75, 30]
    assert studio.tripo.spent == 75


def test_an_interruption_while_a_limit_is_waited_out_leaves_no_doubt(studio):
    studio.tripo.faults[RIG] = [error(429, 2000)]
    studio.on_wait = interrupt
    studio.refusal(KeyboardInterrupt)
    assert studio.run().credits == studio.tripo.spent == 75


@pytest.mark.parametrize(
    "fault",
    [error(500, 1000, after_acting=True), Reply(hang_up=True, after_acting=True), Reply(after_acting=True)],
    ids=["server fault", "dropped", "empty"],
)
def test_a_creation_in_doubt_is_never_resent_unasked(studio, fault):
    studio.tripo.faults[RIG] = [fault]
    assert "may have started all the same" in studio.refusal(ServiceError)
    assert "--task TASK_ID" in studio.refusal(ServiceError)
    assert "does not know the task" in studio.refusal(ServiceError, lost_task="mistyped")
    studio.run(lost_task="task-3")
    assert len(studio.tripo.sent(RIG)) == 1


def test_resend_repeats_a_request_that_never_arrived(studio):
    studio.tripo.faults[RIG] = [Reply(502)]
    studio.refusal(ServiceError)
    assert studio.run(resend=True).credits == studio.tripo.spent == 75


def test_the_free_check_is_resent_without_ado(studio):
    studio.tripo.faults[CHECK] = [Reply(502)]
    assert "--task" not in studio.refusal(ServiceError)
    assert studio.run().credits == 75


def test_a_task_id_that_nothing_waits_for_is_refused(studio):
    assert "no request is waiting" in studio.refusal(InputError, lost_task="task-1")


def test_a_download_that_keeps_failing_is_fetched_by_the_next_run(studio):
    studio.tripo.faults["cdn"] = [Reply(503)] * 4
    message = studio.refusal(ServiceError)
    assert "could not be downloaded (HTTP 503)" in message
    assert "signature" not in message
    assert studio.kept() == ["job.json"]
    assert studio.run().credits == studio.tripo.spent == 75


def test_a_finished_job_needs_neither_key_nor_network(studio, monkeypatch):
    first = studio.run()
    studio.tripo.requests.clear()
    monkeypatch.delenv("TRIPO_API_KEY")
    assert studio.run() == first
    assert not studio.tripo.requests


def test_a_deleted_result_is_downloaded_again_for_nothing(studio):
    studio.run().files[0].unlink()
    assert studio.run().files[0].is_file()
    assert len(studio.quotes) == 1
    assert studio.tripo.spent == 75


def test_a_rerun_asks_for_the_presets_of_the_rig_that_it_has(studio):
    stop_while_rigging(studio)
    studio.configure(rig_model="v1.0-20240301")
    studio.run()
    assert studio.tripo.bodies(RETARGET)[0]["animations"][0] == "preset:idle"


def test_another_prompt_needs_restart_which_keeps_the_first_model(studio):
    stop_while_rigging(studio)
    newt = from_prompt("a newt")
    assert PROMPT in studio.refusal(InputError, subject=newt)

    studio.refusal(KeyboardInterrupt, subject=newt, restart=True, agree=lambda _: interrupt())
    assert studio.record()["prompt"] == PROMPT

    studio.run(newt, restart=True)
    assert studio.record()["prompt"] == "a newt"
    assert (studio.folder.with_name("axel.1") / "model.glb").is_file()


def test_another_picture_is_noticed(studio, tmp_path):
    rasterise = tmp_path / "sketch.png"
    rasterise.write_bytes(picture())
    studio.run(from_picture(rasterise))
    rasterise.write_bytes(picture(shade=7))
    assert "another picture" in studio.refusal(InputError, subject=from_picture(rasterise))


def test_a_refused_prompt_can_simply_be_reworded(studio):
    studio.tripo.faults[TEXT] = [error(400, 2008)]
    assert "Nothing was spent" in studio.refusal(ServiceError)
    assert studio.run(from_prompt("a newt")).credits == 75


def test_two_runs_at_once_cannot_both_pay(studio):
    second = []
    studio.run(agree=lambda _: second.append(studio.refusal(InputError)))
    assert "another generate command" in second[0]
    assert studio.tripo.spent == 75


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": 1, "ste', "damaged"), ("[]", "damaged"), ('{"format": 2}', "has format 2")],
)
def test_an_unreadable_record_stops_all_spending(studio, content, cause):
    studio.folder.mkdir(parents=True)
    (studio.folder / "job.json").write_text(content)
    assert cause in studio.refusal(InputError)
    assert not studio.tripo.requests


def test_a_format_1_record_resumes(studio):
    stop_while_rigging(studio)
    sent = {"sent_at": "2027-01-15T08:00:00+00:00"}
    steps = {
        "model": sent
        | {"state": "done", "request": {}, "task": "task-1", "credits": 20, "files": ["model.glb"]},
        "check": sent
        | {"state": "done", "request": {}, "task": "task-2", "riggable": True, "rig_type": "biped"},
        "rigged": sent | {"state": "running", "request": {"model": "v3.0-20260909"}, "task": "task-3"},
    }
    (studio.folder / "job.json").write_text(json.dumps({"format": 1, "prompt": PROMPT, "steps": steps}))
    assert studio.run().credits == studio.tripo.spent == 75
