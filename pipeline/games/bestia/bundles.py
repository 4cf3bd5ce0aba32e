"""Bestia's scripts and style sheets."""

from pathlib import Path

from pipeline.support.resources import GAME_JS

SOURCES = GAME_JS / "src" / "bestia"


def entry_points() -> dict[str, Path]:
    """Every page has `main`. Each folder with a main.ts is a bundle of its own."""
    return {"main": SOURCES / "main.ts"} | {
        path.parent.name: path for path in sorted(SOURCES.glob("*/main.ts"))
    }
