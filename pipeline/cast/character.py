"""A character as it ships."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, Self

from pipeline.cast.bake_result import BakeResult
from pipeline.cast.profile import Details
from pipeline.support.findings import Finding

PREVIEW = "preview.png"


@dataclass(frozen=True)
class Character(Generic[Details]):
    id: str
    names: dict[str, str]
    """By language; "en" is always there."""
    file_stem: str
    model: Path
    static_model: Path | None
    preview: Path | None
    baked: BakeResult[Details]

    @property
    def height(self) -> float:
        return self.baked.height

    @property
    def details(self) -> Details:
        return self.baked.details

    def noting(self, *, warnings: tuple[Finding, ...] = (), decisions: tuple[Finding, ...] = ()) -> Self:
        all_warnings, all_decisions = self.baked.warnings + warnings, self.baked.decisions + decisions
        return replace(self, baked=replace(self.baked, warnings=all_warnings, decisions=all_decisions))


def model_names(file_stem: str, has_static_model: bool) -> list[str]:
    """In a site: the animated model, then the static one."""
    return [f"assets/{file_stem}-animated.glb", f"assets/{file_stem}.glb"][: 1 + has_static_model]
