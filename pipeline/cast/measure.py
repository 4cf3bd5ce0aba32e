"""What a model costs to download and to draw."""

from contextlib import suppress

from pipeline.cast.bake_result import ModelStats
from pipeline.cast.profile import Budget
from pipeline.gltf.images import opened
from pipeline.gltf.model import Model
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes

_BYTES_A_TEXEL_WITH_MIPMAPS = 4 * 4 / 3


def measure(model: Model, size: int) -> ModelStats:
    parts = [
        part for node in model.nodes if node.mesh is not None for part in model.meshes[node.mesh].primitives
    ]
    sizes = []
    for image in model.images:
        # An image that ships is reported when it is re-encoded, and any other does no harm.
        with suppress(InputError), opened(image, model.name) as picture:
            sizes.append(picture.size)
    return ModelStats(
        size=size,
        triangles=sum(len(part.triangles) for part in parts),
        vertices=sum(len(part.attributes["POSITION"]) for part in parts),
        draw_calls=len(parts),
        joints=len({joint for skin in model.skins for joint in skin.joints}),
        texture_side=max(map(max, sizes), default=0),
        texture_memory=round(sum(width * height for width, height in sizes) * _BYTES_A_TEXEL_WITH_MIPMAPS),
    )


def warn_over_budget(stats: ModelStats, budget: Budget, notes: Notes) -> None:
    if stats.size > budget.kilobytes * 1000:
        notes.warn(
            "over-budget",
            f"It ships at {stats.size / 1000:,.0f} kB, "
            f"over the budget of {budget.kilobytes:,} kB, so players wait longer. "
            "Use fewer textures, or lower character.max_texture_size in tuning.toml.",
        )
    if stats.triangles > budget.triangles:
        notes.warn(
            "over-budget",
            f"It has {stats.triangles:,} triangles, over the budget of {budget.triangles:,}, "
            "and could not be simplified further. Join or delete its small loose parts.",
        )
