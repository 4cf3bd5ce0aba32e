"""A throwaway PostgreSQL on loopback, for the tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from pipeline.support.resources import DEFAULTS

CONDA_PREFIX = DEFAULTS / ".nox" / "postgresql"
LACKING = "No PostgreSQL: install Debian's postgresql, or put conda-forge's initdb on PATH"
_MEMORY, _BYTES_NEEDED = Path("/dev/shm"), 4 * 2**30
_UNSAFE_AND_QUICK = ("fsync=off", "synchronous_commit=off", "full_page_writes=off", "autovacuum=off")


def find_programs() -> Path | None:
    """Debian keeps the server's programs off PATH."""
    on_path = [Path(found).resolve() for found in [shutil.which("initdb")] if found]
    elsewhere = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *CONDA_PREFIX.glob("bin/initdb")]
    return next((each.parent for each in [*on_path, *elsewhere]), None)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class PostgreSQL:
    def __init__(self, programs: Path, folder: Path, *, is_durable: bool) -> None:
        self.port = free_port()
        self._programs, self._folder = programs, folder
        self._numbers = count(1)
        self._settings = ["listen_addresses='127.0.0.1'", f"port={self.port}", "unix_socket_directories=''"]
        self._settings += [] if is_durable else _UNSAFE_AND_QUICK
        self._account: dict[str, Any] = {}
        if sys.platform != "win32" and os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(folder, "nobody")
            self._account = {"user": "nobody"}
        self._run("initdb", "--no-sync", "--auth=trust", "--username=bestia", "--encoding=UTF8", "--locale=C")
        with (folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{line}\n" for line in self._settings)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "log"))

    def stop(self, mode: str = "fast") -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def url(self, name: str) -> str:
        return f"postgresql://bestia@127.0.0.1:{self.port}/{name}"

    def create(self, copy_of: str = "template0") -> str:
        """Returns the new database's address. `copy_of` is a name or an address, with nobody connected."""
        import psycopg

        name = f"bestia_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}".encode())
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", str(self._folder / "data"), *arguments]
        subprocess.run(command, check=True, cwd=self._folder, stdout=subprocess.DEVNULL, **self._account)


@contextmanager
def throwaway_postgresql(programs: Path, *, is_durable: bool = False) -> Iterator[PostgreSQL]:
    # Each database is hundreds of files, which a disk takes seconds to delete.
    fits_in_memory = not is_durable and _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > _BYTES_NEEDED
    with tempfile.TemporaryDirectory(
        prefix="bestia-postgresql-", dir=_MEMORY if fits_in_memory else None
    ) as folder:
        server = PostgreSQL(programs, Path(folder), is_durable=is_durable)
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")
