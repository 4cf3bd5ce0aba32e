"""Points a texture at coordinates that its mesh has, where it names a set that the mesh lacks."""

from dataclasses import replace

from pipeline.gltf.document import extension
from pipeline.gltf.model import Mesh, Model, Primitive
from pipeline.gltf.read_materials import texture_slots
from pipeline.support.findings import Notes

_SHOWN = ("baseColorTexture", "diffuseTexture", "normalTexture", "emissiveTexture")


def mend_texture_coordinates(model: Model, notes: Notes) -> Model:
    def mended(mesh: Mesh, part: Primitive) -> Primitive:
        present = sorted(name for name in part.attributes if name.startswith("TEXCOORD_"))
        lacking = sorted(_wanted(model, part) - set(present))
        if not lacking:
            return part
        outcome = f"{present[0]} is used" if present else "the texture is left out"
        label = f"mesh {mesh.name}" if mesh.name else "a mesh"
        notes.warn(
            "missing-uv-map",
            (
                f"In {model.name}, a texture of {label} asks for the "
                f"UV map {lacking[0]}, which the mesh lacks, so {outcome}. "
                "If it looks wrong, export it again with that UV map."
            ),
        )
        added = {name: part.attributes[present[0]] for name in lacking if present}
        return replace(part, attributes=part.attributes | added)

    meshes = tuple(
        replace(mesh, primitives=tuple(mended(mesh, part) for part in mesh.primitives))
        for mesh in model.meshes
    )
    return replace(model, meshes=meshes)


def _wanted(model: Model, part: Primitive) -> set[str]:
    material = {} if part.material is None else model.materials[part.material]
    slots = [owner[key] for owner, key in texture_slots(material) if key in _SHOWN]
    moves = [extension(slot, "KHR_texture_transform") for slot in slots]
    numbers = [
        (slot | move if isinstance(move, dict) else slot).get("texCoord", 0)
        for slot, move in zip(slots, moves, strict=True)
    ]
    # Any other value is damage, which is reported when the material is read.
    return {f"TEXCOORD_{number}" for number in numbers if type(number) is int}
