"""A character as it ships."""

from dataclasses import dataclass
from pathlib import Path

Footprint = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Character:
    id: str
    names: dict[str, str]
    """By language; "en" is always there."""
    height: float
    file_stem: str
    """It ships as assets/<file_stem>-animated.glb."""
    model: Path
    static_model: Path | None
    preview: Path | None
    footprint: Footprint
    run_speed: float | None
    warnings: tuple[str, ...]


def model_names(file_stem: str, has_static_model: bool) -> list[str]:
    """In the site: the animated model, then the static one."""
    return [f"assets/{file_stem}-animated.glb", f"assets/{file_stem}.glb"][: 1 + has_static_model]
