"""A character's portrait, marked so that it can be told from one that an artist drew or retouched."""

import hashlib
from pathlib import Path

from PIL import Image, ImageChops, ImageStat
from PIL.PngImagePlugin import PngInfo

from pipeline.gltf.model import Model
from pipeline.gltf.portrait import portrait
from pipeline.gltf.pose import sample
from pipeline.stages.bake_static_mesh import bake_static_mesh
from pipeline.support.errors import InputError

_SIDE = 512
_KEY = "monster-block"
_OUTLINE_SLACK = 2
"""Of 255: the mean difference in alpha that two renderers' edges account for."""


def make_preview(shipped: Model, target: Path) -> None:
    """In its idle's first frame, with the hash of its pixels noted in the file."""
    picture = portrait(bake_static_mesh(shipped, sample(shipped, shipped.clips[0], 0)), _SIDE)
    if picture.getbbox() is None:
        raise InputError(
            target.parent.name, "its preview is blank.", "Check that its materials are not transparent."
        )
    note = PngInfo()
    note.add_text(_KEY, _pixel_hash(picture))
    picture.save(target, "PNG", pnginfo=note)


def is_ours(preview: Path) -> bool:
    try:
        with Image.open(preview) as picture:
            return _pixel_hash(picture) == picture.info.get(_KEY)
    except OSError:
        return False


def may_be_ours(preview: Path, like: Path) -> bool:
    """The first release left no mark, and lit its previews otherwise, but framed them alike."""
    try:
        with Image.open(preview) as picture, Image.open(like) as other:
            if picture.info or (picture.size, picture.mode) != (other.size, other.mode):
                return False
            difference = ImageChops.difference(picture.getchannel("A"), other.getchannel("A"))
            return ImageStat.Stat(difference).mean[0] < _OUTLINE_SLACK
    except OSError:
        return False


def _pixel_hash(picture: Image.Image) -> str:
    return hashlib.sha256(picture.tobytes()).hexdigest()[:16]
