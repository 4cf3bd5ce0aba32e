"""From a sentence or a picture to the files of a rigged, animated character."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pipeline.project import Project
from pipeline.support.environment import KEY_VARIABLE
from pipeline.support.errors import MonsterBlockError
from pipeline.tripo import run
from pipeline.tripo.client import Clock, connect
from pipeline.tripo.clip_order import clips_by_order
from pipeline.tripo.faults import TaskFailedError
from pipeline.tripo.job import Job, open_job
from pipeline.tripo.steps import plan
from pipeline.tripo.subject import Subject


@dataclass(frozen=True)
class Order:
    id: str
    subject: Subject | None
    """None resumes whatever was begun under this id."""
    restart: bool = False
    lost_task: str | None = None
    resend: bool = False


@dataclass(frozen=True)
class Generated:
    files: tuple[Path, ...]
    credits: float
    """What Tripo says that the character has cost, over all runs."""
    clips: dict[str, str]
    """Selectors for the clips that only their order identifies."""


def generate_character(
    project: Project,
    order: Order,
    triangles: int,
    agree: Callable[[run.Quote], None],
    progress: Callable[[], AbstractContextManager[run.Progress]],
    clock: Clock,
) -> Generated:
    """`agree` raises to decline. No progress is on show while it asks."""
    with open_job(project, order.id, order.subject, order.restart) as job, _saying_what_is_kept(job):
        steps = plan(project, job, triangles)
        if not job.files(steps[-1].name):
            with connect(project.site.tripo.base_url, os.environ.get(KEY_VARIABLE, ""), clock) as client:
                run.resolve_lost_answer(job, steps, client, order.lost_task, order.resend)
                with progress() as show:
                    run.collect(job, steps, client, show)
                if offer := run.quote(job, steps, client):
                    run.require_credits(offer)
                    agree(offer)
                    with progress() as show:
                        run.buy(job, offer, client, show)
        files = tuple(job.files(steps[-1].name))
        requested = job.record.steps[steps[-1].name].request.get("animations", ())
        return Generated(files, job.credits, clips_by_order(files, requested))


@contextmanager
def _saying_what_is_kept(job: Job) -> Iterator[None]:
    try:
        yield
    except MonsterBlockError as error:
        if not job.record.steps:
            if isinstance(error, TaskFailedError):
                raise
            note = "Nothing was spent."
        elif job.files("rigged"):
            rigged = job.files("rigged")[0].name
            note = f"What was paid for is kept in {job.folder}; ingest can supply the clips for {rigged}."
        else:
            note = f"What was paid for is kept in {job.folder}."
        error.add_note(f"\n{note}")
        raise
