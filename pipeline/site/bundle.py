"""The game's script and style sheet, bundled by Vite."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.cache import Cache
from pipeline.node import bundle_into
from pipeline.resources import game_sources


@dataclass(frozen=True)
class Bundle:
    script: bytes
    styles: bytes
    licences: dict[str, str]
    """The text of each bundled package's licence, by its name and version."""


def with_data(script: bytes, data: Mapping[str, object]) -> bytes:
    values = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    return b"((gameData)=>{%b\n})(%b);\n" % (script, values)


def bundle_game(cache: Cache, data: Mapping[str, object]) -> Bundle:
    def make(folder: Path) -> None:
        bundle_into("src/monster-block/main.ts", folder)

    made = cache.entry("bundle", game_sources(), make)
    packages = json.loads((made / "licences.json").read_bytes())
    return Bundle(
        with_data((made / "bundle.js").read_bytes(), data),
        (made / "bundle.css").read_bytes(),
        {f"{package['name']} {package['version']}": package["text"] for package in packages},
    )
