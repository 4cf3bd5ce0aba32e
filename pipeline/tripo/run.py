"""Carries a job through its steps, from wherever the last run stopped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from pipeline.support.errors import InputError, ServiceError
from pipeline.tripo import faults
from pipeline.tripo.client import Balance, Client, Task
from pipeline.tripo.fetch import fetch_models, fetch_picture
from pipeline.tripo.job import Entry, Job
from pipeline.tripo.steps import Step

Progress = Callable[[str], None]

_AFTER_LOST_ANSWER = (
    "Look at the tasks in your Tripo account. If it is there, run this again with --task TASK_ID; "
    "if it is not, with --resend."
)


@dataclass(frozen=True)
class Quote:
    """The steps that are still to be paid for."""

    steps: tuple[Step, ...]
    account: Balance

    @property
    def credits(self) -> int:
        return sum(step.price or 0 for step in self.steps)


def resolve_lost_answer(
    job: Job, steps: Sequence[Step], client: Client, task_id: str | None, resend: bool
) -> None:
    """Only the artist can tell whether a request whose answer never came was billed."""
    entries = job.record.steps
    lost = next((step for step in steps if step.name in entries and entries[step.name].state == "sent"), None)
    if lost is None:
        if task_id:
            cause = "no request is waiting for its task id."
            raise InputError("--task", cause, "Run the command without it.")
    elif task_id:
        client.task(task_id)
        job.note(lost.name, entries[lost.name].model_copy(update={"state": "running", "task": task_id}))
    elif resend or lost.price == 0:
        job.forget(lost.name)
    else:
        cause = (
            f'the answer to the request for "{lost.title}", sent at {entries[lost.name].sent_at}, '
            "never came, and sending it again could pay twice."
        )
        raise ServiceError(faults.SERVICE, cause, _AFTER_LOST_ANSWER)


def quote(job: Job, steps: Sequence[Step], client: Client) -> Quote | None:
    unpaid = tuple(step for step in steps if step.name not in job.record.steps)
    return Quote(unpaid, client.balance()) if unpaid else None


def require_credits(offer: Quote) -> None:
    if offer.account.balance < offer.credits:
        cause = f"the account has {offer.account.balance:g} credits, and {offer.credits} are needed."
        raise ServiceError(faults.SERVICE, cause, "Add credits, then run the same command again.")


def require_biped(job: Job) -> None:
    check = job.record.steps.get("check")
    if check is None or check.state != "done":
        return
    if check.riggable is False:
        cause = "its rig check says that this model cannot be rigged."
        advice = "with two arms and two legs that stand clear of its body"
    elif check.rig_type not in (None, "biped"):
        cause = (
            f'its rig check calls this model "{check.rig_type}", and only a biped gets idle, run and slash.'
        )
        advice = "standing upright on two legs"
    else:
        return
    remedy = f"Describe or show it {advice}, and add --restart; or rig model.glb yourself and ingest that."
    raise ServiceError(faults.SERVICE, cause, remedy)


def collect(job: Job, steps: Sequence[Step], client: Client, progress: Progress) -> None:
    """Finishes the tasks that are already paid for, and starts none."""
    for step in steps:
        entry = job.record.steps.get(step.name)
        # Of the files delivered, only the last step's are needed again if they have been deleted.
        if entry and (entry.state == "running" or (step is steps[-1] and not job.files(step.name))):
            _finish(job, step, client, progress)
    require_biped(job)


def buy(job: Job, offer: Quote, client: Client, progress: Progress) -> None:
    job.begin()
    for step in offer.steps:
        progress(f"{step.title}: asking Tripo")
        client.retry_while_busy(partial(_start, job, step, step.body(client), client))
        _finish(job, step, client, progress)
        require_biped(job)


def _start(job: Job, step: Step, body: dict[str, object], client: Client) -> None:
    sent_at = datetime.fromtimestamp(client.clock.now(), UTC).isoformat(timespec="seconds")
    job.note(step.name, Entry(state="sent", request=body, sent_at=sent_at))
    try:
        task_id = client.create(step.route, body)
    except faults.NotAcceptedError:
        job.forget(step.name)
        raise
    except faults.UncertainError as error:
        if step.price == 0:
            raise
        remedy = f'The task for "{step.title}" may have started all the same. {_AFTER_LOST_ANSWER}'
        raise ServiceError(error.subject, error.cause, remedy) from None
    job.note(step.name, Entry(state="running", request=body, sent_at=sent_at, task=task_id))


def _finish(job: Job, step: Step, client: Client, progress: Progress) -> None:
    entry = job.record.steps[step.name]
    task_id = entry.task or ""

    shown: set[str] = set()

    def show(task: Task) -> None:
        state = "queued" if task.status == "queued" else f"{task.progress or 0:.0f}%"
        if state not in shown:
            shown.add(state)
            progress(f"{step.title}: {state}")

    try:
        task = client.wait(task_id, show)
    except faults.TaskFailedError:
        job.forget(step.name)
        raise
    result: dict[str, object] = {"state": "done", "credits": task.credits_consumed}
    if step.delivers_model:
        progress(f"{step.title}: downloading")
        result["files"] = fetch_models(client, task_id, task, job.folder, step.name)
        fetch_picture(client, task, job.folder, step.name)
    else:
        output = task.output or {}
        rig_type = output.get("rig_type") or output.get("topology")
        result |= {"riggable": output.get("riggable") is not False, "rig_type": rig_type and str(rig_type)}
    job.note(step.name, entry.model_copy(update=result))
