"""The processes that do the jobs. One can be cancelled, or crash, and the server goes on."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.studio.refusals import CANCELLED, CRASHED, POINT_OF_NO_RETURN

Message = dict[str, Any]
_MOST_AT_ONCE = 3
_Process = subprocess.Popen[bytes]


@dataclass
class _Job:
    process: _Process | None = None
    is_cancelled: bool = False
    must_finish: bool = False


class Workers:
    """A process stays for the next job, which then finds its imports, Node and the last model ready."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._turns = threading.Semaphore(_MOST_AT_ONCE)
        self._lock = threading.Lock()
        self._jobs: dict[str, _Job] = {}
        self._is_closed = False
        self._idle = [self._start()]

    def run(self, job_id: str, request: Mapping[str, object], on_phase: Callable[[Message], None]) -> Message:
        """Blocks until the job's last message: its result, a refusal, or that it was cancelled."""
        job = self._jobs.setdefault(job_id, _Job())
        try:
            with self._turns:
                with self._lock:
                    if job.is_cancelled or self._is_closed:
                        return CANCELLED
                    process = job.process = self._take()
                last = self._converse(job, process, request, on_phase)
                with self._lock:
                    job.process = None
                    if last is not None and not job.is_cancelled and not self._is_closed:
                        self._idle.append(process)
                        return last
                    _end(process)
                    self._idle += [] if self._idle or self._is_closed else [self._start()]
                return CANCELLED if job.is_cancelled else last or {"refusal": CRASHED}
        finally:
            self._jobs.pop(job_id, None)

    def cancel(self, job_id: str) -> None:
        """A job that has begun to change the project goes on. One that is yet to arrive will not start."""
        with self._lock:
            job = self._jobs.setdefault(job_id, _Job())
            if not job.must_finish:
                job.is_cancelled = True
                if job.process:
                    _kill(job.process)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            while self._idle:
                _end(self._idle.pop())
        for job_id in list(self._jobs):
            self.cancel(job_id)

    def _converse(
        self, job: _Job, process: _Process, request: Mapping[str, object], on_phase: Callable[[Message], None]
    ) -> Message | None:
        assert process.stdout is not None
        with suppress(OSError, ValueError):
            _send(process, request)
            for line in process.stdout:
                if "phase" not in (message := json.loads(line)):
                    return dict(message)
                if message["phase"] == POINT_OF_NO_RETURN:
                    with self._lock:
                        job.must_finish = not job.is_cancelled
                    _send(process, {})
                on_phase(message)
        return None

    def _take(self) -> _Process:
        while self._idle:
            if (process := self._idle.pop()).poll() is None:
                return process
            _end(process)
        return self._start()

    def _start(self) -> _Process:
        # -P keeps the current folder, which may hold an artist's scripts, off the import path.
        command = [sys.executable, "-P", "-X", "utf8", "-m", "pipeline.studio.worker", str(self._root)]
        # It keeps Tripo's key, so as to refuse a file that holds it, and hides that from its own children.
        environment, pipe = {"OPENBLAS_NUM_THREADS": "1", **os.environ}, subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True)


def _send(process: _Process, message: Mapping[str, object]) -> None:
    assert process.stdin is not None
    process.stdin.write(json.dumps(message).encode() + b"\n")
    process.stdin.flush()


def _kill(process: _Process) -> None:
    """With its Node and its Blender."""
    if sys.platform != "win32" and process.returncode is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _end(process: _Process) -> None:
    _kill(process)
    with suppress(OSError), process:
        pass
