"""What only Blender does: FBX and .blend input, and previews. Importing this never imports bpy."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.blender.child import available, finished_job
from pipeline.support.errors import InputError

__all__ = ["Conversion", "available", "convert", "render_preview"]

PREVIEW_PIXELS = 512


@dataclass(frozen=True)
class Conversion:
    side_files: tuple[Path, ...]
    """The textures and linked libraries that were read, all inside the source's folder."""
    missing: tuple[str, ...]
    """The names of the textures that were not found."""


def convert(source: Path, target_glb: Path) -> Conversion:
    """Writes an FBX or .blend file as a plain GLB, with every action and texture."""
    with finished_job("convert", source) as job:
        target_glb.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(job.folder / "converted.glb", target_glb)
        return Conversion(tuple(map(Path, job.reply["side_files"])), tuple(job.reply["missing"]))


def render_preview(plain_glb: Path, target_png: Path, palette: Mapping[str, Mapping[str, str]]) -> None:
    """Renders a GLB that faces +Z, without meshopt, in its one clip's first frame, on a transparent
    ground.
    """
    from PIL import Image

    tints = {"warm": palette["ui"]["paper"], "bounce": palette["ui"]["cream"], "cool": palette["ui"]["white"]}
    with (
        finished_job("preview", plain_glb, tints=tints, pixels=PREVIEW_PIXELS) as job,
        Image.open(job.folder / "preview.png") as render,
    ):
        if render.getbbox() is None:
            raise InputError(
                plain_glb.name, "its preview is blank.", "Check that its materials are not transparent."
            )
        target_png.parent.mkdir(parents=True, exist_ok=True)
        # Saving again drops Blender's stamps: the date, and paths on this machine.
        render.save(target_png, "PNG", optimize=True)
