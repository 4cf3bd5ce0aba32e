"""Runs a job in a child process, where a crash or a hang in Blender cannot take the command with it."""

import json
import platform
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pipeline.support.environment import child_environment
from pipeline.support.errors import InputError, ToolError

TIME_LIMIT_SECONDS = 600
INSTALL = "Install it with `pip install 'monster-block[blender]'`, on Python 3.11 (about 800 MB)."
DEBIAN_PACKAGES = "libx11-6 libxrender1 libxfixes3 libxi6 libxkbcommon0 libsm6 libgl1"


@dataclass(frozen=True)
class Job:
    folder: Path
    """Holds what the job wrote."""
    reply: dict[str, Any]


def available() -> bool:
    """Whether bpy is installed. It may still lack a system library, which a job then names."""
    return find_spec("bpy") is not None


@contextmanager
def finished_job(name: str, source: Path, **options: object) -> Iterator[Job]:
    if not available():
        raise ToolError(source.name, "this needs Blender's Python module, bpy, which is missing.", _remedy())
    with TemporaryDirectory(prefix="monster-block-") as scratch:
        folder = Path(scratch)
        request = {"job": name, "source": str(source.absolute()), "options": options}
        (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
        yield Job(folder, _accepted(_run(folder, source), source))


def _remedy() -> str:
    if platform.system() == "Linux" and platform.machine() != "x86_64":
        return "It is not made for Linux on ARM. Export the model as a GLB, or use another machine."
    return INSTALL


def _run(folder: Path, source: Path) -> dict[str, Any]:
    # The user's own Blender add-ons and start-up scripts stay out, and temporary files go with the folder.
    environment = child_environment(BLENDER_USER_RESOURCES=str(folder), TMPDIR=str(folder))
    try:
        child = subprocess.run(
            # -P keeps the current folder, which may hold an artist's scripts, off the import path.
            [sys.executable, "-P", "-m", "pipeline.blender.jobs", str(folder)],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIME_LIMIT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise ToolError(
            source.name,
            f"Blender was stopped after working on it for {TIME_LIMIT_SECONDS} seconds.",
            "Export the character alone, as a GLB, with only the clips that it needs.",
        ) from None
    reply = folder / "reply.json"
    if child.returncode != 0 or not reply.exists():
        last_words = "".join(child.stderr.decode(errors="replace").strip().splitlines()[-1:])
        raise ToolError(
            source.name,
            f"Blender crashed on it ({last_words or f'exit status {child.returncode}'}).",
            "Check that the file opens in Blender 4.5 and that memory is not short, or export it as a GLB.",
        )
    return dict(json.loads(reply.read_text(encoding="utf-8")))


def _accepted(reply: dict[str, Any], source: Path) -> dict[str, Any]:
    if "refused" in reply:
        raise InputError(source.name, *reply["refused"])
    if "import_error" not in reply:
        return reply
    if library := re.search(r"(\S+): cannot open shared object file", reply["import_error"]):
        raise ToolError(
            source.name,
            f"Blender needs the system library {library[1]}, which is missing.",
            f"On Debian or Ubuntu, run `apt-get install {DEBIAN_PACKAGES}`.",
        )
    raise ToolError(source.name, f"Blender's Python module does not load ({reply['import_error']}).", INSTALL)
