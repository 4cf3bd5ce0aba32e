"""What a model costs to download and to draw."""

from contextlib import suppress

from pipeline.errors import InputError
from pipeline.findings import Caution, Weight
from pipeline.gltf.images import opened
from pipeline.gltf.model import Model

_BYTES_A_TEXEL_WITH_MIPMAPS = 4 * 4 / 3


def weigh(model: Model, size: int) -> Weight:
    parts = [
        part for node in model.nodes if node.mesh is not None for part in model.meshes[node.mesh].primitives
    ]
    sizes = []
    for image in model.images:
        # An image that ships is reported when it is re-encoded, and any other does no harm.
        with suppress(InputError), opened(image, model.name) as picture:
            sizes.append(picture.size)
    return Weight(
        size=size,
        triangles=sum(len(part.triangles) for part in parts),
        vertices=sum(len(part.attributes["POSITION"]) for part in parts),
        draw_calls=len(parts),
        joints=len({joint for skin in model.skins for joint in skin.joints}),
        texture_side=max(map(max, sizes), default=0),
        texture_memory=round(sum(width * height for width, height in sizes) * _BYTES_A_TEXEL_WITH_MIPMAPS),
    )


def over_budget(weight: Weight, max_kilobytes: int, max_triangles: int) -> list[Caution]:
    warnings = []
    if weight.size > max_kilobytes * 1000:
        warnings.append(
            f"It ships at {weight.size / 1000:,.0f} kB, "
            f"over the budget of {max_kilobytes:,} kB, so players wait longer. "
            "Use fewer textures, or lower character.max_texture_size in tuning.toml."
        )
    if weight.triangles > max_triangles:
        warnings.append(
            f"It has {weight.triangles:,} triangles, over the budget of {max_triangles:,}, and could not be "
            "simplified further. Join or delete its small loose parts."
        )
    return [Caution(text) for text in warnings]
