"""Reads request.json in the given folder, does the job there and writes reply.json."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

from pipeline.support.errors import InputError


def answer(folder: Path) -> object:
    request = json.loads((folder / "request.json").read_text(encoding="utf-8"))
    try:
        import_module("bpy")
    except ImportError as error:
        return {"import_error": str(error)}
    job = import_module(f"pipeline.blender.jobs.{request['job']}")
    try:
        return job.run(Path(request["source"]), folder, **request["options"])
    except InputError as error:
        return {"refused": [error.cause, error.remedy]}


if __name__ == "__main__":
    job_folder = Path(sys.argv[1])
    (job_folder / "reply.json").write_text(json.dumps(answer(job_folder)), encoding="utf-8")
    # bpy can crash or hang while the interpreter shuts down, with its work already done.
    os._exit(0)
