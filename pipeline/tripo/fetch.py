"""Brings a finished task's files home, whole or not at all."""

import struct
from contextlib import suppress
from pathlib import Path

import httpx
from PIL import Image

from pipeline.support.errors import ServiceError
from pipeline.tripo.client import Client, Task
from pipeline.tripo.faults import SERVICE

ATTEMPTS = 4
_RESULT_KEYS = ("model_urls", "model_url", "model", "pbr_model", "base_model")


def fetch_models(client: Client, task_id: str, task: Task, folder: Path, stem: str) -> list[str]:
    for attempt in range(ATTEMPTS):
        if attempt:
            # An address lasts about five minutes, and asking for the task again gives a fresh one.
            client.clock.sleep(2**attempt)
            task = client.task(task_id)
        try:
            return _download_models(client, _model_addresses(task), folder, stem)
        except httpx.HTTPStatusError as error:
            why = f"HTTP {error.response.status_code}"
        except (httpx.HTTPError, httpx.InvalidURL):
            why = "the connection failed"
        except ValueError as error:
            why = str(error)
    cause = f"the result of task {task_id} could not be downloaded ({why})."
    raise ServiceError(SERVICE, cause, "Run the same command again within 7 days to fetch it at no cost.")


def fetch_picture(client: Client, task: Task, folder: Path, stem: str) -> None:
    """Tripo's own picture of the model is a courtesy, so going without it is no fault."""
    address = (task.output or {}).get("rendered_image_url")
    if not isinstance(address, str):
        return
    partial = folder / f"{stem}.part"
    with suppress(httpx.HTTPError, httpx.InvalidURL, OSError):
        client.download(address, partial)
        with Image.open(partial) as image:
            suffix = str(image.format).lower()
        partial.replace(folder / f"{stem}.{suffix}")
    partial.unlink(missing_ok=True)


def _model_addresses(task: Task) -> list[str]:
    output = task.output or {}
    for key in _RESULT_KEYS:
        listed = output[key] if isinstance(output.get(key), list) else [output.get(key)]
        addresses = [item.get("url") if isinstance(item, dict) else item for item in listed]
        # "model" is also what Tripo calls a version, such as v3.1-20260211.
        if addresses and all(isinstance(address, str) and "://" in address for address in addresses):
            return list(map(str, addresses))
    raise ValueError("the task names no model")


def _download_models(client: Client, addresses: list[str], folder: Path, stem: str) -> list[str]:
    numbered = len(addresses) > 1
    names = [f"{stem}-{index + 1}.glb" if numbered else f"{stem}.glb" for index in range(len(addresses))]
    partial = folder / f"{stem}.part"
    try:
        for address, name in zip(addresses, names, strict=True):
            client.download(address, partial)
            _require_whole_glb(partial)
            partial.replace(folder / name)
    finally:
        partial.unlink(missing_ok=True)
    return names


def _require_whole_glb(path: Path) -> None:
    with path.open("rb") as file:
        magic, _, length = struct.unpack("<4sII", file.read(12).ljust(12))
    if magic != b"glTF":
        raise ValueError("what arrived is not a GLB file")
    if path.stat().st_size < length:
        raise ValueError("the file arrived cut short")
