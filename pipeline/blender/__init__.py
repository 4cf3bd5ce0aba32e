"""What only Blender does: FBX and .blend input. Importing this never imports bpy."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from pipeline.blender.child import available, finished_job

__all__ = ["Conversion", "available", "convert"]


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
