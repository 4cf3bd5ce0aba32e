"""The game's script and style sheet, bundled by Vite."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.support.cache import Cache
from pipeline.support.node import bundle_into
from pipeline.support.resources import game_sources

# The watchdog looks for it. Being last, it is also missing from a file that was cut short.
_LAST_RULE = b":root{--styles-loaded:1}\n"


@dataclass(frozen=True)
class Bundle:
    script: bytes
    styles: bytes
    licences: dict[str, str]
    """The text of each bundled package's licence, by its name and version."""


def with_data(script: bytes, data: Mapping[str, object]) -> bytes:
    values = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    return b"((gameData)=>{%b\n})(%b);\n" % (script, values)


def bundle_entry(cache: Cache, entry: Path) -> Bundle:
    made = cache.entry("bundle", [entry, *game_sources()], lambda folder: bundle_into(entry, folder))
    packages = json.loads((made / "licences.json").read_bytes())
    return Bundle(
        (made / "bundle.js").read_bytes(),
        (made / "bundle.css").read_bytes() if (made / "bundle.css").exists() else b"",
        {f"{package['name']} {package['version']}": package["text"] for package in packages},
    )


def bundle_game(cache: Cache, entry: Path, data: Mapping[str, object]) -> Bundle:
    plain = bundle_entry(cache, entry)
    return Bundle(with_data(plain.script, data), plain.styles + _LAST_RULE, plain.licences)
