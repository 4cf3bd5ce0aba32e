"""The gaps between an atlas's islands. No face shows them, yet their edges cost a fifth of its bytes."""

import numpy as np
import PIL.Image
import PIL.ImageFilter

from pipeline.gltf.model import Floats
from pipeline.gltf.rasterise import covered

_BLUR_TEXELS = 2


def blur_gutters(picture: PIL.Image.Image, faces: Floats) -> PIL.Image.Image:
    """`faces` is the texture coordinates of each triangle that shows the picture, all from 0 to 1."""
    width, height = picture.size
    corners = faces.reshape(-1, 2).T * [[width], [height]]
    screen = np.vstack([corners - 0.5, np.ones(corners.shape[1])])
    shown = covered(screen, np.arange(corners.shape[1]).reshape(-1, 3), picture.size)
    # A sliver, or a face that takes its colour from one point, covers no texel's centre.
    shown[corners[1].astype(int).clip(0, height - 1), corners[0].astype(int).clip(0, width - 1)] = True
    # Filtering reads one texel further.
    mask = PIL.Image.fromarray(
        shown | np.any([np.roll(shown, by, axis) for by in (-1, 1) for axis in (0, 1)], 0)
    )
    for _ in range(2):
        picture = PIL.Image.composite(picture, picture.filter(PIL.ImageFilter.BoxBlur(_BLUR_TEXELS)), mask)
    return picture
