"""One Node process that serves every glTF job of a command, since starting Node costs more than most jobs."""

import atexit
import json
import struct
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

from pipeline.support.errors import ToolError

_SCRIPT = "gltf-worker.mjs"
_LENGTH = struct.Struct("<I")


class JobError(Exception):
    """A library refused the data that it was given."""


@dataclass(frozen=True)
class Reply:
    result: Any
    blobs: list[bytes]


class _Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.RLock()
        atexit.register(self.stop)

    def start(self) -> subprocess.Popen[bytes]:
        """Call it early, so that Node starts up while Python does."""
        from pipeline.support.node import start_tool

        with self._turn:
            if self._process is None:
                self._process = start_tool(_SCRIPT)
            return self._process

    def run(self, job: str, options: object, blobs: Sequence[bytes | memoryview]) -> Reply:
        with self._turn:
            process = self.start()
            assert process.stdin is not None
            assert process.stdout is not None
            try:
                _send(process.stdin, {"job": job, "options": options}, blobs)
                header, replies = _receive(process.stdout)
            except (BrokenPipeError, EOFError) as error:
                said = self.stop() or "It may have run out of memory."
                remedy = "Check that Node is 20.19+ or 22.12+ and that memory is free, then try again."
                raise ToolError(_SCRIPT, f"Node stopped during the job {job}.\n{said}", remedy) from error
            except BaseException:
                # Half a message may be left in the pipes.
                self.stop()
                raise
            if "error" in header:
                # A WebAssembly module that has trapped cannot be trusted with another job.
                self.stop()
                raise JobError(header["error"])
            return Reply(header.get("result"), replies)

    def stop(self) -> str:
        """Ends the process, and returns what it wrote to stderr."""
        process, self._process = self._process, None
        if process is None:
            return ""
        process.kill()
        with suppress(BrokenPipeError), process:
            said = process.stderr.read() if process.stderr else b""
        return said.decode(errors="replace").strip()[-1000:]


def _send(pipe: IO[bytes], header: dict[str, object], blobs: Sequence[bytes | memoryview]) -> None:
    text = json.dumps(header | {"sizes": [len(blob) for blob in blobs]}).encode()
    pipe.writelines([_LENGTH.pack(len(text)), text, *blobs])
    pipe.flush()


def _receive(pipe: IO[bytes]) -> tuple[dict[str, Any], list[bytes]]:
    def take(size: int) -> bytes:
        data = pipe.read(size)
        if len(data) < size:
            raise EOFError
        return data

    header = json.loads(take(_LENGTH.unpack(take(_LENGTH.size))[0]))
    return header, [take(size) for size in header["sizes"]]


worker = _Worker()
