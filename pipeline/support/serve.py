"""A static file server on loopback that allows any origin, and has the browser cache nothing."""

import mimetypes
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pipeline.support.environment import child_environment
from pipeline.support.errors import InputError

Rewrite = Callable[[str, bytes | None], bytes | None]
"""Given a file's relative address and its content, if any, returns the content to serve."""

# The system's own table lacks some of these, and on Windows is often wrong about scripts.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".glb": "model/gltf-binary",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class PortInUseError(InputError):
    pass


@contextmanager
def serving(
    folder: Path,
    prefix: str = "/",
    *,
    port: int = 0,
    rewrite: Rewrite | None = None,
    headers: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """Yields the address of the folder. The prefix starts and ends with a slash."""

    class Handler(_FileHandler):
        added_headers = headers or {}

        def content(self, path: str) -> bytes | None:
            if not path.startswith(prefix):
                return None
            name = path.removeprefix(prefix)
            found = _read_inside(folder, name)
            return rewrite(name, found) if rewrite else found

        def not_found_page(self) -> bytes:
            return _read_inside(folder, "404.html") or b""

    class Server(ThreadingHTTPServer):
        # On Windows this option binds a port that is in use; elsewhere, only one that has just closed.
        allow_reuse_address = sys.platform != "win32"
        allow_reuse_port = False

    try:
        server = Server(("127.0.0.1", port), Handler)
    except OSError as error:
        raise PortInUseError(f"port {port}", f"{error.strerror}.", "Choose another with --port.") from None
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}{prefix}"
    finally:
        server.shutdown()
        server.server_close()


def open_in_browser(address: str) -> None:
    """Through a child process, since webbrowser would hand the browser this one's whole environment."""
    command = [sys.executable, "-I", "-c", "import sys, webbrowser; webbrowser.open(sys.argv[1])", address]
    subprocess.run(command, env=child_environment(), stderr=subprocess.DEVNULL, check=False)


def _read_inside(folder: Path, name: str) -> bytes | None:
    # A deployer may keep .git there.
    if any(part.startswith(".") for part in Path(name).parts):
        return None
    try:
        file = (folder / name).resolve()
        return file.read_bytes() if file.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError):
        return None


class _FileHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    added_headers: Mapping[str, str]

    def content(self, path: str) -> bytes | None:
        raise NotImplementedError

    def not_found_page(self) -> bytes:
        raise NotImplementedError

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _send_headers(self) -> bytes:
        path = unquote(urlsplit(self.path).path)
        path += "index.html" if path.endswith("/") else ""
        status, body = HTTPStatus.OK, self.content(path)
        if body is None:
            status, body, path = HTTPStatus.NOT_FOUND, self.not_found_page(), "404.html"
        kind = _TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Access-Control-Allow-Origin", "*")
        for name, value in self.added_headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body
