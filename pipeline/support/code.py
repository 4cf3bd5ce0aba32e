"""Which of the pipeline's files some code can run, so that an edit elsewhere leaves its results valid."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pipeline.support.resources import PACKAGE

# Imports inside functions count too. Parsing the files instead would take a third of a quick ingest.
_FROM = re.compile(rb"from (pipeline[\w.]*) import (\([^)]*\)|.*)")
_IMPORT = re.compile(rb"import (pipeline[\w.]*)")


def code_hashes(modules: Iterable[str]) -> dict[str, str]:
    """By module: these, and all that they import. Those outside the pipeline are left out."""
    hashes: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        if (module := waiting.pop()) not in hashes and (found := _read(module)):
            hashes[module], imported = found
            waiting += imported
    return hashes


def all_modules() -> list[str]:
    files = (file.relative_to(PACKAGE.parent).with_suffix("") for file in PACKAGE.rglob("*.py"))
    return [".".join(file.parts).removesuffix(".__init__") for file in files]


@cache
def _read(module: str) -> tuple[str, list[str]] | None:
    top, *inner = module.split(".")
    base = "/".join([str(PACKAGE), *inner])
    for name in (f"{base}.py", f"{base}/__init__.py") if top == "pipeline" else ():
        try:
            text = Path(name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            continue
        return hashlib.sha256(text).hexdigest(), [module.rpartition(".")[0], *_imports(text)]
    return None


def _imports(text: bytes) -> list[str]:
    found = _IMPORT.findall(text)
    for module, names in _FROM.findall(text):
        found.append(module)
        if _is_package(module):
            found += [b"%s.%s" % (module, name) for name in re.findall(rb"\w+", names)]
    return [module.decode() for module in found]


@cache
def _is_package(module: bytes) -> bool:
    return PACKAGE.joinpath(*module.decode().split(".")[1:]).is_dir()
