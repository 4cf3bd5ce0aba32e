"""A real `bestia serve`, for the tests and the benchmark."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pipeline.support.resources import DEFAULTS

_SECONDS_TO_START = 240


@dataclass(frozen=True)
class RunningBestia:
    url: str
    """With a slash at its end."""
    database_url: str
    process: subprocess.Popen[bytes]
    log_file: Path

    def log(self) -> str:
        """All that it printed, the console's mail too."""
        return self.log_file.read_text(encoding="utf-8", errors="replace")


def is_bestias(variable: str) -> bool:
    others = ("DATABASE_URL", "CRON_SECRET")
    return variable.startswith(("BESTIA_", "EMAIL_", "DJANGO_")) or variable in others


def environment(**variables: str) -> dict[str, str]:
    """This process's, but the person's own database and mail server are out of reach."""
    return {name: value for name, value in os.environ.items() if not is_bestias(name)} | variables


@contextmanager
def running_bestia(
    project: Path = DEFAULTS,
    *options: str,
    command: Sequence[str | Path] = (sys.executable, "-m", "pipeline"),
    **variables: str,
) -> Iterator[RunningBestia]:
    """On a free port. The checkout, whose build is at hand, is never served from its own database."""
    with tempfile.TemporaryDirectory(prefix="bestia-server-") as scratch:
        if project == DEFAULTS:
            variables.setdefault("DATABASE_URL", f"sqlite:///{scratch}/bestia.sqlite3")
        database_url = variables.get("DATABASE_URL", f"sqlite:///{project}/bestia-data/bestia.sqlite3")
        log_file = Path(scratch) / "log"
        with log_file.open("ab") as log:
            process = subprocess.Popen(
                [*command, "bestia", "serve", "--project", project, "--port", "0", *options],
                env=environment(PYTHONUNBUFFERED="1", **variables),
                cwd=project,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            yield RunningBestia(_printed_address(process, log_file), database_url, process, log_file)
        finally:
            process.terminate()
            process.wait()


def _printed_address(process: subprocess.Popen[bytes], log_file: Path) -> str:
    deadline = time.monotonic() + _SECONDS_TO_START
    while not (found := re.search(rb"Bestia is at (\S+) ", log_file.read_bytes())):
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"Bestia did not start:\n{log_file.read_text(errors='replace')}")
        time.sleep(0.1)
    return found[1].decode()
