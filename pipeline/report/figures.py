"""The numbers behind the report's tables and drawings."""

from collections.abc import Callable
from dataclasses import dataclass

from pipeline.character import Character
from pipeline.findings import ClipChoice, Findings, Fit, SourceClip, Weight
from pipeline.project.tuning import Tuning


@dataclass(frozen=True)
class ClipCard:
    choice: ClipChoice
    source: SourceClip | None
    kept: tuple[float, float]
    """Where the part that ships starts, and how long it is, as shares of the source clip."""


@dataclass(frozen=True)
class Budget:
    label: str
    before: str
    after: str
    limit: str
    used: float
    """The share of the budget that the shipped file takes."""


@dataclass(frozen=True)
class StreetPlan:
    """Seen from above with +Z up the page, so x runs to the left. The origin is the middle of the road."""

    place: str
    room: float
    turns: bool
    buildings: list[tuple[float, float]]
    """Their centres."""
    outline: list[tuple[float, float]]
    circle: tuple[float, float]


def clip_cards(findings: Findings) -> list[ClipCard]:
    def card(choice: ClipChoice) -> ClipCard:
        source = next((clip for clip in findings.clips if choice.role in clip.roles), None)
        if source is None or choice.cut is None or source.seconds <= 0:
            return ClipCard(choice, source, (0.0, 1.0))
        start, end = (min(max(moment / source.seconds, 0.0), 1.0) for moment in choice.cut)
        return ClipCard(choice, source, (start, end - start))

    return [card(choice) for choice in findings.choices]


def budgets(findings: Findings, tuning: Tuning) -> list[Budget]:
    limits, after = tuning.character, findings.after

    def row(label: str, show: Callable[[Weight], str], limit: str, used: float) -> Budget:
        return Budget(label, show(findings.before), show(after), limit, used)

    size, triangles, side = limits.max_kilobytes * 1000, limits.max_triangles, limits.max_texture_size
    return [
        row("File size", lambda weight: _bytes(weight.size), _bytes(size), after.size / size),
        row(
            "Triangles", lambda weight: f"{weight.triangles:,}", f"{triangles:,}", after.triangles / triangles
        ),
        row("Texture memory", _textures, f"{side} px a side", after.texture_side / side),
    ]


def street_plans(character: Character, fit: Fit, tuning: Tuning) -> list[StreetPlan]:
    spacing, streets = tuning.city.spacing, tuning.streets
    across = [x for x, _ in character.footprint]

    def plan(place: str, room: float, turns: bool, rows: list[float]) -> StreetPlan:
        # Where it cannot turn it walks down the middle, which its circle's centre need not be on.
        middle = fit.centre[0] if turns else (min(across) + max(across)) / 2
        buildings = [(side * spacing / 2, row * spacing) for side in (-1, 1) for row in rows]
        outline = [(middle - x, fit.centre[1] - z) for x, z in character.footprint]
        return StreetPlan(place, room, turns, buildings, outline, (middle - fit.centre[0], 0.0))

    return [
        plan("narrowest street", streets.street, fit.kind == "anywhere", [-1, 0, 1]),
        plan("narrowest crossing", streets.crossing, True, [-0.5, 0.5]),
    ]


def _bytes(count: int) -> str:
    return f"{count / 1e6:.1f} MB" if count >= 999_500 else f"{count / 1e3:.0f} kB"


def _textures(weight: Weight) -> str:
    return f"{_bytes(weight.texture_memory)} at {weight.texture_side} px" if weight.texture_side else "none"
