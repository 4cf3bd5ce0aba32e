"""The studio's addresses. No part of one becomes a path: files are looked up among those that were shared."""

import json
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from queue import SimpleQueue
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route

from pipeline.project import Project
from pipeline.project.reading import Table
from pipeline.studio.jobs import JOBS, JobRequest, address_of
from pipeline.studio.overview import overview
from pipeline.studio.refusals import CRASHED, refusal_of
from pipeline.studio.uploads import Announced, Expected, begin_upload, receive
from pipeline.studio.workers import Message, Workers
from pipeline.studio.works import History, Work, begin_work, caught_up, open_work
from pipeline.support.errors import MonsterBlockError

_Body = TypeVar("_Body")
_MOST_JSON_BYTES = 20_000_000
# Stated here, as the system's own table may be wrong about them.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


class _NewWork(Table):
    character: str | None = None


def studio_app(project: Project, page: Mapping[str, bytes], workers: Workers) -> Starlette:
    studio = _Studio(project.root, page, workers)
    routes = [
        Route("/overview", studio.overview),
        Route("/works", studio.begin, methods=["POST"]),
        Route("/works/{work}", studio.read),
        Route("/works/{work}", studio.record, methods=["PUT"]),
        Route("/works/{work}", studio.discard, methods=["DELETE"]),
        Route("/works/{work}/catch-up", studio.catch_up, methods=["POST"]),
        Route("/works/{work}/uploads", studio.announce, methods=["POST"]),
        Route("/works/{work}/uploads/{upload:int}/{file:int}", studio.upload, methods=["PUT"]),
        Route("/jobs/{job}", studio.run, methods=["POST"]),
        Route("/jobs/{job}", studio.cancel, methods=["DELETE"]),
        Route("/{address:path}", studio.file),
    ]
    handlers = {
        MonsterBlockError: _refused,
        OSError: _refused,
        ClientDisconnect: lambda *_: Response(None, 400),
    }
    return Starlette(routes=routes, exception_handlers=handlers)


@dataclass
class _Studio:
    root: Path
    page: Mapping[str, bytes]
    workers: Workers
    shared: dict[str, str] = field(default_factory=dict)
    expected: dict[tuple[str, int, int], Expected] = field(default_factory=dict)

    def file(self, request: Request) -> Response:
        address = request.path_params["address"] or "index.html"
        kind = _TYPES.get(PurePosixPath(address).suffix)
        if address in self.page:
            return Response(self.page[address], media_type=kind)
        if address in self.shared and Path(self.shared[address]).is_file():
            return FileResponse(self.shared[address], media_type=kind)
        raise HTTPException(404)

    def overview(self, _: Request) -> Response:
        def share(path: Path) -> str:
            self.shared[address := address_of(path)] = str(path)
            return address

        return _json(overview(Project(self.root), share))

    async def begin(self, request: Request) -> Response:
        wanted = await _body(request, _NewWork)
        return _described(await run_in_threadpool(begin_work, Project(self.root), wanted.character))

    def read(self, request: Request) -> Response:
        return _described(self._work(request))

    async def record(self, request: Request) -> Response:
        history = await _body(request, History)
        self._work(request).with_history(history)
        return _json(None)

    def discard(self, request: Request) -> Response:
        work = self._work(request)
        self.expected = {key: each for key, each in list(self.expected.items()) if key[0] != work.folder.name}
        work.discard()
        return _json(None)

    def catch_up(self, request: Request) -> Response:
        return _described(caught_up(Project(self.root), self._work(request)))

    async def announce(self, request: Request) -> Response:
        files = await _body(request, list[Announced])
        folder = self._work(request).folder
        number, expected = begin_upload(folder, files)
        self.expected |= {(folder.name, number, index): each for index, each in enumerate(expected)}
        return _json(number)

    async def upload(self, request: Request) -> Response:
        key = self._work(request).folder.name, request.path_params["upload"], request.path_params["file"]
        if key not in self.expected:
            raise HTTPException(404)
        await receive(self.expected.pop(key), request.stream())
        return _json(None)

    async def run(self, request: Request) -> Response:
        """Answers with a line for each phase, and then the outcome. A job outlasts a page that is closed."""
        wanted, messages = await _body(request, JobRequest), SimpleQueue[Message]()
        if wanted.job not in JOBS:
            raise HTTPException(404)

        def work() -> None:
            last: Message = {"refusal": CRASHED}
            try:
                last = dict(self.workers.run(request.path_params["job"], wanted.model_dump(), messages.put))
                self.shared.update(last.pop("files", {}))
            finally:
                messages.put(last)

        def lines() -> Iterator[str]:
            while "phase" in (message := messages.get()):
                yield json.dumps(message) + "\n"
            yield json.dumps(message) + "\n"

        threading.Thread(target=work, daemon=True).start()
        return StreamingResponse(lines(), media_type="application/x-ndjson")

    def cancel(self, request: Request) -> Response:
        self.workers.cancel(request.path_params["job"])
        return _json(None)

    def _work(self, request: Request) -> Work:
        return open_work(Project(self.root), request.path_params["work"])


async def _body(request: Request, shape: type[_Body]) -> _Body:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > _MOST_JSON_BYTES:
            raise HTTPException(413)
    try:
        return TypeAdapter(shape).validate_json(content)
    except ValidationError as error:
        raise HTTPException(400, str(error)) from None


def _described(work: Work) -> Response:
    return _json({"id": work.folder.name, **work.record.model_dump(include={"character", "history"})})


def _refused(_: Request, error: Exception) -> Response:
    assert isinstance(error, MonsterBlockError | OSError)
    return _json({"refusal": refusal_of(error)}, 422)


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")
