"""The game's script and style sheet, bundled by Vite."""

import json
from dataclasses import dataclass
from pathlib import Path

from pipeline.cache import Cache
from pipeline.node import run_tool
from pipeline.resources import game_sources


@dataclass(frozen=True)
class Bundle:
    script: bytes
    styles: bytes
    licences: dict[str, str]
    """The text of each bundled package's licence, by its name and version."""


def bundle_game(cache: Cache, data_module: str) -> Bundle:
    def make(folder: Path) -> None:
        (folder / "data.ts").write_text(data_module, encoding="utf-8")
        run_tool("bundle.mjs", "src/main.ts", folder, folder / "data.ts")

    made = cache.entry("bundle", [data_module, *game_sources()], make)
    packages = json.loads((made / "licences.json").read_bytes())
    return Bundle(
        (made / "bundle.js").read_bytes(),
        (made / "bundle.css").read_bytes(),
        {f"{package['name']} {package['version']}": package["text"] for package in packages},
    )
