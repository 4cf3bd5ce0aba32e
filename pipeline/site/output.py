"""The site while it is being put together."""

import hashlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import quote

from pipeline.support.cache import digest


class Output:
    """Files by relative path. The methods that add one return its address."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes | str) -> str:
        self.files[name] = content.encode() if isinstance(content, str) else content
        return quote(name)

    def add_hashed(self, name: str, content: bytes) -> str:
        """Names the file after its content, so that it can be cached for ever."""
        path = PurePosixPath(name)
        return self.add(str(path.with_stem(f"{path.stem}-{short_hash(content)}")), content)

    def add_versioned(self, name: str, content: bytes) -> str:
        """For a file whose name is promised: only its address changes with its content."""
        return f"{self.add(name, content)}?v={short_hash(content)}"

    def hashes(self) -> dict[str, str]:
        return {name: hashlib.sha256(content).hexdigest() for name, content in sorted(self.files.items())}


def fingerprint(files: Mapping[str, bytes]) -> str:
    return digest(part for item in sorted(files.items()) for part in item)[:12]


def short_hash(content: bytes) -> str:
    return digest([content])[:10]
