"""How Bestia's pictures are shot and stored."""

from io import BytesIO

import PIL.Image

from pipeline.gltf.model import Model
from pipeline.gltf.portrait import Camera, photograph
from pipeline.stages.bake_static_mesh import bake_static_mesh

SHADOW = 0.4
_CAMERA = Camera(azimuth=-40, elevation=14, fill=0.88)
_SIDE, _SILHOUETTE_SIDE = 512, 256


def picture_and_silhouette(model: Model, ink: str) -> tuple[bytes, bytes]:
    shot = photograph(bake_static_mesh(model), _SIDE, _CAMERA, ground_shadow=SHADOW)
    silhouette = PIL.Image.new("RGBA", (_SILHOUETTE_SIDE,) * 2, ink)
    silhouette.putalpha(shot.coverage.resize(silhouette.size, PIL.Image.Resampling.BOX))
    return as_webp(shot.picture), as_webp(silhouette)


def as_webp(picture: PIL.Image.Image) -> bytes:
    # Exact alpha would weigh more than all the colour, for the shadow's sake.
    picture.save(file := BytesIO(), "WEBP", quality=84, alpha_quality=78)
    return file.getvalue()
