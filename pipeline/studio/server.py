"""Running the studio on loopback."""

import os
import secrets
import socket
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

import uvicorn

from pipeline.project import Project
from pipeline.studio.guard import Guard
from pipeline.studio.routes import studio_app
from pipeline.studio.workers import Workers
from pipeline.support.errors import InputError

_LOOPBACK = "127.0.0.1"


@contextmanager
def serving_studio(project: Project, page: Mapping[str, bytes], port: int = 0) -> Iterator[str]:
    """Yields its address, token included. `page` has the page's files by name."""
    with _listening(port) as listener, closing(Workers(project.root)) as workers:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        app = Guard(studio_app(project, page, workers), port, token)
        settings = uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            access_log=False,
            log_level="error",
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(settings)
        running = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        running.start()
        try:
            yield f"http://{_LOOPBACK}:{port}/{token}/"
        finally:
            workers.close()
            server.should_exit = True
            running.join()


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = f"it cannot be used ({os.strerror(error.errno or 0)})."
        raise InputError(f"port {port}", cause, "Give another --port, or leave it out.") from None
    # Connections inherit it. Without it, each small answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
