"""The numbers behind the report's tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pipeline.cast.bake_result import BakeResult, ModelStats
from pipeline.cast.profile import Budget
from pipeline.rig.roles import ClipChoice, SourceClip


@dataclass(frozen=True)
class ClipCard:
    choice: ClipChoice
    source: SourceClip | None
    kept: tuple[float, float]
    """Where the part that ships starts, and how long it is, as shares of the source clip."""


@dataclass(frozen=True)
class BudgetRow:
    label: str
    before: str
    after: str
    limit: str
    used: float
    """The share of the budget that the shipped file takes."""


def clip_cards(baked: BakeResult[Any]) -> list[ClipCard]:
    def card(choice: ClipChoice) -> ClipCard:
        source = next((clip for clip in baked.clips if choice.role in clip.roles), None)
        if source is None or choice.cut is None or source.seconds <= 0:
            return ClipCard(choice, source, (0.0, 1.0))
        start, end = (min(max(moment / source.seconds, 0.0), 1.0) for moment in choice.cut)
        return ClipCard(choice, source, (start, end - start))

    return [card(choice) for choice in baked.choices]


def budgets(baked: BakeResult[Any], budget: Budget) -> list[BudgetRow]:
    after = baked.after

    def row(label: str, show: Callable[[ModelStats], str], limit: str, used: float) -> BudgetRow:
        return BudgetRow(label, show(baked.before), show(after), limit, used)

    size, triangles, side = budget.kilobytes * 1000, budget.triangles, budget.texture_side
    return [
        row("File size", lambda weight: _bytes(weight.size), _bytes(size), after.size / size),
        row(
            "Triangles", lambda weight: f"{weight.triangles:,}", f"{triangles:,}", after.triangles / triangles
        ),
        row("Texture memory", _textures, f"{side} px a side", after.texture_side / side),
    ]


def _bytes(count: int) -> str:
    return f"{count / 1e6:.1f} MB" if count >= 999_500 else f"{count / 1e3:.0f} kB"


def _textures(weight: ModelStats) -> str:
    return f"{_bytes(weight.texture_memory)} at {weight.texture_side} px" if weight.texture_side else "none"
