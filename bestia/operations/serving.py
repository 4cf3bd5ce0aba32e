"""Granian's workers answer the pages. The process above them runs the passes."""

import gc
import multiprocessing
import os
import socket
import threading
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import connections
from django.urls import get_resolver
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from bestia.operations import database
from bestia.operations.passes import run_passes_until
from bestia.server.listening import ReservedPort

# Each holds a connection to the database.
_THREADS_OF_A_WORKER = 4
# Granian waits all of them for a browser that keeps its connection open, so Ctrl+C is given fewer.
_SECONDS_TO_FINISH, _SECONDS_TO_FINISH_LOCALLY = 5, 1


def serve(reserved: ReservedPort, *, workers: int, runs_passes: bool, on_ready: Callable[[], None]) -> None:
    """Returns after Ctrl+C or SIGTERM."""
    stopped = threading.Event()

    def beside_the_workers() -> None:
        while not _accepts(reserved):
            if stopped.wait(0.05):
                return
        on_ready()
        if runs_passes:
            run_passes_until(stopped)

    class Server(Granian):  # type: ignore[valid-type, misc]
        def startup(self, *arguments: Any) -> None:
            super().startup(*arguments)
            # Only now, since a process with threads must not fork.
            threading.Thread(target=beside_the_workers, daemon=True).start()

    # The workers inherit the imported views, and must inherit no connection.
    get_resolver().check()
    connections.close_all()
    gc.freeze()
    reserved.holder.close()
    server = Server(
        "bestia.server.wsgi:application",
        address=reserved.host,
        port=reserved.port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=_THREADS_OF_A_WORKER,
        workers_kill_timeout=_SECONDS_TO_FINISH
        if settings.BESTIA_IS_PRODUCTION
        else _SECONDS_TO_FINISH_LOCALLY,
        log_level=LogLevels.error,
    )
    try:
        server.serve(target_loader=_load_application, wrap_loader=False)
    finally:
        stopped.set()
    with database.in_use():
        database.empty_journal()


def _load_application() -> Callable[..., Any]:
    from bestia.server.wsgi import application

    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return application


def _exit_with_parent() -> None:
    """Otherwise a killed server's workers would keep its port, and answer with no passes."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _accepts(reserved: ReservedPort) -> bool:
    try:
        socket.create_connection((reserved.reachable_host, reserved.port), timeout=1).close()
    except OSError:
        return False
    return True
