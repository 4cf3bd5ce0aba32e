"""Asks a running studio what its page would, for the tests and the benchmark."""

import json
import uuid
from collections.abc import Iterator, Mapping
from typing import Any

import httpx


class StudioClient(httpx.Client):
    def __init__(self, address: str) -> None:
        origin = f"http://{httpx.URL(address).netloc.decode()}"
        super().__init__(base_url=address, headers={"Origin": origin}, trust_env=False, timeout=300)

    def begin(self, character: str | None = None) -> dict[str, Any]:
        return dict(self.post("works", json={"character": character}).raise_for_status().json())

    def upload(self, work: str, files: Mapping[str, bytes]) -> int:
        announced = [{"path": path, "size": len(content)} for path, content in files.items()]
        number = int(self.post(f"works/{work}/uploads", json=announced).raise_for_status().json())
        for index, content in enumerate(files.values()):
            self.put(f"works/{work}/uploads/{number}/{index}", content=content).raise_for_status()
        return number

    def bring(self, files: Mapping[str, bytes]) -> str:
        """A new work, whose upload 0 they are."""
        work = str(self.begin()["id"])
        self.upload(work, files)
        return work

    def messages(self, job_id: str, job: str, **request: object) -> Iterator[dict[str, Any]]:
        with self.stream("POST", f"jobs/{job_id}", json={"job": job, **request}) as answer:
            yield from map(json.loads, answer.raise_for_status().iter_lines())

    def job(self, job: str, **request: object) -> dict[str, Any]:
        """Its last message."""
        return list(self.messages(uuid.uuid4().hex, job, **request))[-1]
