"""A worker's side: python -m pipeline.studio.worker PROJECT reads a job a line, and answers in lines."""

import gc
import json
import os
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from pipeline.cast.recent import Recent
from pipeline.gltf.worker import worker
from pipeline.project import Project
from pipeline.studio.jobs import JOBS, Context, JobRequest
from pipeline.studio.refusals import CRASHED, POINT_OF_NO_RETURN, refusal_of
from pipeline.support.errors import MonsterBlockError


def main(root: Path) -> None:
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(message: Mapping[str, object]) -> None:
        print(json.dumps(message), file=answers, flush=True)

    def progress(phase: str) -> None:
        send({"phase": phase})
        if phase == POINT_OF_NO_RETURN and not sys.stdin.readline():
            sys.exit()

    _get_ready()
    recent = Recent()
    for line in sys.stdin:
        try:
            context = Context(Project(root), JobRequest.model_validate_json(line), progress, recent)
            send({"result": JOBS[context.request.job](context), "files": context.shared})
        except (MonsterBlockError, OSError) as error:
            send({"refusal": refusal_of(error)})
        except Exception:
            traceback.print_exc()
            send({"refusal": CRASHED})
        gc.collect()


def _get_ready() -> None:
    """While the artist is still looking for a file."""
    with suppress(MonsterBlockError):
        worker.start()
    for module in ("cast.bake", "games.monster_block.fit", "games.monster_block.footprint"):
        import_module(f"pipeline.{module}")
    # Cycles are looked for between jobs, when nobody waits.
    gc.freeze()
    gc.set_threshold(200_000)


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main(Path(sys.argv[1]))
