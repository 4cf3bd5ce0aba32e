"""The rig that is kept with a character, so that a build rigs nothing."""

import hashlib
import io
import json
import zipfile
import zlib
from dataclasses import asdict, dataclass

import numpy as np

from pipeline.gltf.model import Floats, Model
from pipeline.rig.auto.bones import Bone
from pipeline.rig.auto.rig import Rig, geometry_of
from pipeline.support.errors import InputError
from pipeline.support.findings import Finding

FORMAT = 1
Joints = dict[str, list[float]]
_RECORD, _ARRAYS = "rig.json", ("joints", "weights", "plinth")


@dataclass(frozen=True, eq=False)
class KeptRig:
    rig: Rig
    """Its weights are those for the joints as moved, and its bones those that the rigger placed."""
    moved: Joints
    mesh: str
    """A hash of the triangles that it was made for."""
    outline: list[float]
    choices: list[str | float | None]

    def suits(self, model: Model, choices: list[str | float | None]) -> bool:
        mesh, outline = fingerprint(model)
        slack = 1e-4 * max(outline[3:6])
        return (mesh, choices) == (self.mesh, self.choices) and np.allclose(outline, self.outline, 0, slack)


def fingerprint(model: Model) -> tuple[str, list[float]]:
    """Positions go by their moments, not by a hash, as their last bits differ between machines."""
    points, triangles = geometry_of(model)
    counted = np.append(triangles, len(points)).astype("<u4")
    samples: Floats = points[:: len(points) // 16 + 1].ravel()
    outline = [*points.mean(axis=0), *points.std(axis=0), *points.min(axis=0), *points.max(axis=0), *samples]
    return hashlib.sha256(counted.tobytes()).hexdigest(), [float(value) for value in outline]


def encode(kept: KeptRig) -> bytes:
    rig = kept.rig
    record = {
        "format": FORMAT,
        **{key: getattr(kept, key) for key in ("moved", "mesh", "outline", "choices")},
        "plan": rig.plan,
        "frame": rig.frame,
        "bones": [asdict(bone) for bone in rig.bones],
        "doubts": [asdict(doubt) for doubt in rig.doubts],
    }
    parts = {_RECORD: json.dumps(record, default=np.ndarray.tolist).encode()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in (parts | {name: getattr(rig, name).tobytes() for name in _ARRAYS}).items():
            # ZipInfo's own date is fixed, so the same rig gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def decode(data: bytes, name: str) -> KeptRig:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            record = json.loads(archive.read(_RECORD))
            if record["format"] > FORMAT:
                cause = f"it has format {record['format']}, and this version reads up to {FORMAT}."
                raise InputError(
                    name, cause, "Update Monster Block, or delete the file to rig the mesh again."
                )
            joints, weights, plinth = (np.frombuffer(archive.read(part), np.uint8) for part in _ARRAYS)
        rig = Rig(
            record["plan"],
            np.array(record["frame"]),
            tuple(
                Bone(**bone | {key: np.array(bone[key]) for key in ("joint", "end")})
                for bone in record["bones"]
            ),
            joints.reshape(-1, 4),
            weights.reshape(-1, 4),
            plinth.astype(bool),
            tuple(Finding(**doubt) for doubt in record["doubts"]),
        )
        return KeptRig(rig, *(record[key] for key in ("moved", "mesh", "outline", "choices")))
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError):
        cause = "it is damaged, or another program made it."
        raise InputError(name, cause, "Move it out of the folder, and the mesh is rigged again.") from None
