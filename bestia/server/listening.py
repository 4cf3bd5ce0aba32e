"""Choosing the port, and keeping it until the server takes it over."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from pipeline.support.errors import InputError

USUAL_PORT = 8000
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class ReservedPort:
    host: str
    port: int
    holder: socket.socket

    @property
    def reachable_host(self) -> str:
        return _LOOPBACK_OF.get(self.host, self.host)

    @property
    def url(self) -> str:
        host = self.reachable_host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


@contextmanager
def reserved_port(host: str, wanted: int | None, locks: Path) -> Iterator[ReservedPort]:
    """Granian would share a port with another Granian, and each would get half of the requests."""
    locks.mkdir(parents=True, exist_ok=True)
    port = USUAL_PORT if wanted is None else wanted
    try:
        holder = _listen(host, port)
    except OSError as error:
        if _is_locked(locks / f"{port}.lock"):
            remedy = f"Open http://127.0.0.1:{port}/, or stop that server first, or name another --port."
            raise InputError(
                f"Port {port}", "this project's Bestia is already running there.", remedy
            ) from None
        if wanted is not None or error.errno != errno.EADDRINUSE:
            raise _refusal(host, port, error) from None
        holder = _listen(host, 0)
    address, port = holder.getsockname()[:2]
    with holder, FileLock(locks / f"{port}.lock"):
        yield ReservedPort(address, port, holder)


def _listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def _is_locked(file: Path) -> bool:
    try:
        with FileLock(file, timeout=0):
            return False
    except Timeout:
        return True


def _refusal(host: str, port: int, error: OSError) -> InputError:
    if error.errno == errno.EADDRINUSE:
        return InputError(f"Port {port}", "another program is using it.", "Name another with --port N.")
    cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "No such address"
    return InputError(
        f"{host}:{port}", f"{cause}.", "Name an address of this machine, and a port above 1023."
    )
