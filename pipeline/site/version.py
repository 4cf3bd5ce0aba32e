"""version.json, which names a build and lists its files."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pipeline import __version__

VERSION = "version.json"


def version_file(build: str, hashes: Mapping[str, str]) -> bytes:
    return _with_checksum({"format": 1, "version": __version__, "build": build, "files": hashes})


def version_in(content: bytes) -> dict[str, Any]:
    """The keys of a version.json of ours; none if it is damaged, or another program's."""
    with suppress(ValueError, AttributeError):
        stated = json.loads(content)
        if stated.keys() >= {"format", "version"} and re.fullmatch(r"[0-9a-f]{12}", str(stated.get("build"))):
            return dict(stated)
    return {}


def is_as_written(content: bytes) -> bool:
    """The list cannot hold its own hash, so it ends with a checksum. The first release's has neither."""
    stated = version_in(content)
    if stated.keys() == {"format", "version", "build"}:
        return content == f"{json.dumps(stated)}\n".encode()
    others = {key: value for key, value in stated.items() if key != "checksum"}
    return bool(stated) and content == _with_checksum(others)


def _with_checksum(stated: Mapping[str, object]) -> bytes:
    checksum = hashlib.sha256(json.dumps(stated).encode()).hexdigest()
    return f"{json.dumps({**stated, 'checksum': checksum}, indent=1)}\n".encode()
