"""However a run is interrupted, the next one pays for nothing twice."""

import json
import shutil
from itertools import count

import httpx
import pytest

from pipeline.support.errors import InputError, ServiceError
from pipeline.tripo.subject import from_picture, from_prompt
from tests.pipeline.tripo_project import PROMPT, open_generator
from tests.pipeline.tripo_server import CHECK, RETARGET, RIG, TEXT, Reply, error, picture


@pytest.fixture
def generator(project, monkeypatch):
    with open_generator(project, monkeypatch) as opened:
        yield opened


def interrupt():
    raise KeyboardInterrupt


def stop_while_rigging(generator):
    generator.tripo.courses[RIG] = [{"status": "running"}]
    generator.on_wait = interrupt
    generator.refusal(KeyboardInterrupt)


@pytest.mark.parametrize("request_number", range(1, 14))
def test_an_interruption_as_any_answer_arrives_never_costs_twice(generator, monkeypatch, request_number):
    send, numbers = httpx.Client.send, count(1)

    def send_then_stop(*arguments, **options):
        response = send(*arguments, **options)
        if next(numbers) == request_number:
            response.close()
            interrupt()
        return response

    monkeypatch.setattr(httpx.Client, "send", send_then_stop)
    generator.refusal(KeyboardInterrupt)

    if generator.tripo.requests[-1].route in (TEXT, RIG, RETARGET):
        assert "could pay twice" in generator.refusal(ServiceError)
        delivery = generator.run(lost_task=list(generator.tripo.tasks)[-1])
    else:
        delivery = generator.run()
    assert delivery.files[0].read_bytes() == generator.tripo.animated[0]
    assert delivery.credits == generator.tripo.spent == 75
    assert not list(generator.folder.glob("*.part"))


def test_a_task_is_on_disk_before_its_first_poll(generator):
    generator.tripo.faults["tasks"] = [error(404, 2001)]
    assert "does not know the task" in generator.refusal(ServiceError)
    assert generator.record()["steps"]["model"]["task"] == "task-1"


def test_the_id_alone_resumes_and_the_cache_is_not_needed(generator):
    stop_while_rigging(generator)
    shutil.rmtree(generator.root / ".monster-block")
    generator.run(subject=None)
    assert [quote.credits for quote in generator.quotes] == [75, 30]
    assert generator.tripo.spent == 75


def test_an_interruption_while_a_limit_is_waited_out_leaves_no_doubt(generator):
    generator.tripo.faults[RIG] = [error(429, 2000)]
    generator.on_wait = interrupt
    generator.refusal(KeyboardInterrupt)
    assert generator.run().credits == generator.tripo.spent == 75


@pytest.mark.parametrize(
    "fault",
    [error(500, 1000, after_acting=True), Reply(hang_up=True, after_acting=True), Reply(after_acting=True)],
    ids=["server fault", "dropped", "empty"],
)
def test_a_creation_in_doubt_is_never_resent_unasked(generator, fault):
    generator.tripo.faults[RIG] = [fault]
    assert "may have started all the same" in generator.refusal(ServiceError)
    assert "--task TASK_ID" in generator.refusal(ServiceError)
    assert "does not know the task" in generator.refusal(ServiceError, lost_task="mistyped")
    generator.run(lost_task="task-3")
    assert len(generator.tripo.sent(RIG)) == 1


def test_resend_repeats_a_request_that_never_arrived(generator):
    generator.tripo.faults[RIG] = [Reply(502)]
    generator.refusal(ServiceError)
    assert generator.run(resend=True).credits == generator.tripo.spent == 75


def test_the_free_check_is_resent_without_ado(generator):
    generator.tripo.faults[CHECK] = [Reply(502)]
    assert "--task" not in generator.refusal(ServiceError)
    assert generator.run().credits == 75


def test_a_task_id_that_nothing_waits_for_is_refused(generator):
    assert "no request is waiting" in generator.refusal(InputError, lost_task="task-1")


def test_a_download_that_keeps_failing_is_fetched_by_the_next_run(generator):
    generator.tripo.faults["cdn"] = [Reply(503)] * 4
    message = generator.refusal(ServiceError)
    assert "could not be downloaded (HTTP 503)" in message
    assert "signature" not in message
    assert generator.kept() == ["job.json"]
    assert generator.run().credits == generator.tripo.spent == 75


def test_a_finished_job_needs_neither_key_nor_network(generator, monkeypatch):
    first = generator.run()
    generator.tripo.requests.clear()
    monkeypatch.delenv("TRIPO_API_KEY")
    assert generator.run() == first
    assert not generator.tripo.requests


def test_a_deleted_result_is_downloaded_again_for_nothing(generator):
    generator.run().files[0].unlink()
    assert generator.run().files[0].is_file()
    assert len(generator.quotes) == 1
    assert generator.tripo.spent == 75


def test_a_rerun_asks_for_the_presets_of_the_rig_that_it_has(generator):
    stop_while_rigging(generator)
    generator.configure(rig_model="v1.0-20240301")
    generator.run()
    assert generator.tripo.bodies(RETARGET)[0]["animations"][0] == "preset:idle"


def test_another_prompt_needs_restart_which_keeps_the_first_model(generator):
    stop_while_rigging(generator)
    newt = from_prompt("a newt")
    assert PROMPT in generator.refusal(InputError, subject=newt)

    generator.refusal(KeyboardInterrupt, subject=newt, restart=True, agree=lambda _: interrupt())
    assert generator.record()["prompt"] == PROMPT

    generator.run(newt, restart=True)
    assert generator.record()["prompt"] == "a newt"
    assert (generator.folder.with_name("axel.1") / "model.glb").is_file()


def test_another_picture_is_noticed(generator, tmp_path):
    rasterise = tmp_path / "sketch.png"
    rasterise.write_bytes(picture())
    generator.run(from_picture(rasterise))
    rasterise.write_bytes(picture(shade=7))
    assert "another picture" in generator.refusal(InputError, subject=from_picture(rasterise))


def test_a_refused_prompt_can_simply_be_reworded(generator):
    generator.tripo.faults[TEXT] = [error(400, 2008)]
    assert "Nothing was spent" in generator.refusal(ServiceError)
    assert generator.run(from_prompt("a newt")).credits == 75


def test_two_runs_at_once_cannot_both_pay(generator):
    second = []
    generator.run(agree=lambda _: second.append(generator.refusal(InputError)))
    assert "another generate command" in second[0]
    assert generator.tripo.spent == 75


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": 1, "ste', "damaged"), ("[]", "damaged"), ('{"format": 2}', "has format 2")],
)
def test_an_unreadable_record_stops_all_spending(generator, content, cause):
    generator.folder.mkdir(parents=True)
    (generator.folder / "job.json").write_text(content)
    assert cause in generator.refusal(InputError)
    assert not generator.tripo.requests


def test_a_format_1_record_resumes(generator):
    stop_while_rigging(generator)
    sent = {"sent_at": "2027-01-15T08:00:00+00:00"}
    steps = {
        "model": sent
        | {"state": "done", "request": {}, "task": "task-1", "credits": 20, "files": ["model.glb"]},
        "check": sent
        | {"state": "done", "request": {}, "task": "task-2", "riggable": True, "rig_type": "biped"},
        "rigged": sent | {"state": "running", "request": {"model": "v3.0-20260909"}, "task": "task-3"},
    }
    (generator.folder / "job.json").write_text(json.dumps({"format": 1, "prompt": PROMPT, "steps": steps}))
    assert generator.run().credits == generator.tripo.spent == 75
