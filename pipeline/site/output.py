"""The site while it is being put together."""

from pathlib import PurePosixPath

from pipeline.cache import digest


class Output:
    """Files by relative path. The methods that add one return its address."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes | str) -> str:
        self.files[name] = content.encode() if isinstance(content, str) else content
        return name

    def add_hashed(self, name: str, content: bytes) -> str:
        """Names the file after its content, so that it can be cached for ever."""
        path = PurePosixPath(name)
        return self.add(str(path.with_stem(f"{path.stem}-{_fingerprint(content)}")), content)

    def add_versioned(self, name: str, content: bytes) -> str:
        """For a file whose name is promised: only its address changes with its content."""
        return f"{self.add(name, content)}?v={_fingerprint(content)}"

    def fingerprint(self) -> str:
        return digest(part for item in sorted(self.files.items()) for part in item)[:12]


def _fingerprint(content: bytes) -> str:
    return digest([content])[:10]
