"""How Bestia's pictures are shot and stored."""

import math
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageOps

from pipeline.gltf.model import Model
from pipeline.gltf.portrait import Camera, photograph
from pipeline.gltf.pose import sample
from pipeline.gltf.view import Window
from pipeline.stages.bake_static_mesh import bake_static_mesh
from pipeline.support.errors import InputError

_SHADOW = 0.4
_FLAT = 0.2
"""Of its length. Lest it be only a line, a lower beast is shot from above, and a thinner one winding."""
_CAMERA = Camera(azimuth=-40, elevation=14, fill=0.88)
_SIDE, _SILHOUETTE_SIDE, _PROP_SIDE, _SCENERY_SIDE = 512, 256, 320, 192


def picture_and_silhouette(model: Model, ink: str) -> tuple[bytes, bytes]:
    still, camera = bake_static_mesh(model), _CAMERA
    points = np.concatenate([part.attributes["POSITION"] for part in still.meshes[0].primitives])
    width, height, length = np.ptp(points, axis=0)
    if height < _FLAT * max(width, length):
        camera = replace(camera, elevation=35)
        runs = [clip for clip in model.clips if clip.name == "run"]
        if runs and width < _FLAT * length:
            still = bake_static_mesh(model, sample(model, runs[0], 0))
    shot = photograph(still, _SIDE, camera, ground_shadow=_SHADOW)
    silhouette = PIL.Image.new("RGBA", (_SILHOUETTE_SIDE,) * 2, ink)
    silhouette.putalpha(shot.coverage.resize(silhouette.size, PIL.Image.Resampling.BOX))
    return as_webp(shot.picture), as_webp(silhouette)


def prop_picture(model: Model, camera: Camera, side: int = _PROP_SIDE) -> bytes:
    """With no shadow on the ground, as it stands in lines of text and on the map."""
    # Flat ground shows the grain of soft shadows, which a larger shot averages away.
    large = photograph(model, 2 * side, camera).picture
    return as_webp(large.resize((side, side), PIL.Image.Resampling.BOX))


def scenery_picture(model: Model, frame: float, foot: float) -> bytes:
    """All at one scale: `frame` units wide, with the origin `foot` of the way down."""
    window = Window((_SCENERY_SIDE,) * 2, (0, (0.5 - foot) * frame), _SCENERY_SIDE / frame)
    camera = Camera(azimuth=0, elevation=28, distance=math.inf)
    return as_webp(photograph(model, _SCENERY_SIDE, camera, ground_shadow=_SHADOW, window=window).picture)


def own_picture(file: Path) -> bytes:
    """A designer's picture, upright, no larger than a species', and in the middle of a square."""
    try:
        with PIL.Image.open(file) as opened:
            picture = PIL.ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, SyntaxError, ValueError, PIL.Image.DecompressionBombError):
        remedy = "Export it again as PNG, JPEG or WebP, or take it away."
        raise InputError(file, "it cannot be read as a picture.", remedy) from None
    picture.thumbnail((_SIDE, _SIDE), PIL.Image.Resampling.LANCZOS)
    return as_webp(PIL.ImageOps.pad(picture, (max(picture.size),) * 2))


def as_webp(picture: PIL.Image.Image) -> bytes:
    # Exact alpha would weigh more than all the colour, for the shadow's sake.
    picture.save(file := BytesIO(), "WEBP", quality=84, alpha_quality=78)
    return file.getvalue()
