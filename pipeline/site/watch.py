"""Rebuilding on each edit, and telling the open page about it. None of this reaches dist/."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.project import Project
from pipeline.site.build import Built, input_folders
from pipeline.site.game import Game
from pipeline.support.resources import GAME_JS

_CLIENT = "live-reload.js"
_STATUS = "live-reload.json"


class LiveReload:
    """Adds a script to the served page, which asks for the latest build's name and the latest mistake."""

    def __init__(self) -> None:
        self._status: dict[str, str | None] = {"build": None, "mistake": None}

    def succeeded(self, built: Built) -> None:
        self._status = {"build": json.loads(built.files["version.json"])["build"], "mistake": None}

    def failed(self, mistake: Exception) -> None:
        self._status = self._status | {"mistake": str(mistake)}

    def rewrite(self, name: str, content: bytes | None) -> bytes | None:
        if name == _CLIENT:
            return (GAME_JS / "tools" / "live-reload.mjs").read_bytes()
        if name == _STATUS:
            return json.dumps(self._status).encode()
        if name == "index.html":
            page = content or b"<!doctype html><title>Not built yet</title><body></body>"
            return page.replace(
                b"</body>", f'<script type="module" src="{_CLIENT}"></script></body>'.encode()
            )
        return content


@contextmanager
def watching(project: Project, game: Game) -> Iterator[Iterator[object]]:
    """Yields an endless series of edits. Those made from now on count, even before it is first read."""
    from watchfiles import DefaultFilter, watch

    usual = DefaultFilter()
    folders = [*filter(Path.is_dir, input_folders(project, game)), GAME_JS / "src"]
    stop = threading.Event()
    batches = watch(
        *folders,
        watch_filter=lambda change, path: usual(change, path) and not Path(path).name.startswith("."),
        stop_event=stop,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    next(batches)  # The watcher starts only when it is first read.
    try:
        yield filter(None, batches)
    finally:
        stop.set()
        batches.close()
