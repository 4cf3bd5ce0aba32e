"""From a mesh's file to a rigged and animated GLB for any engine. It needs no project."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pipeline.cast.options import IngestOptions, check_choices
from pipeline.cast.rigging import mesh_to_rig
from pipeline.gltf.container import open_container
from pipeline.gltf.model import Clip, Mesh, Model, Node, Track
from pipeline.gltf.transforms import decompose, matrix_inverse, rigid
from pipeline.gltf.write import GENERATOR, write_glb
from pipeline.project.facing import parse_facing
from pipeline.project.reading import FORMAT
from pipeline.project.recipe import Recipe
from pipeline.rig.auto.kept import Joints
from pipeline.rig.body import wrap
from pipeline.rig.roles import ClipRole
from pipeline.rig.sampled_clip import clip_of
from pipeline.sources.load import load_given
from pipeline.stages.fix_rest_pose import fix_rest_pose
from pipeline.stages.identify_body import identify_body
from pipeline.stages.orient import orient
from pipeline.stages.rig_mesh import RiggedMesh, rig_mesh
from pipeline.stages.supply_clips import supply_clips
from pipeline.support.errors import InputError, changing_nothing
from pipeline.support.files import write_atomically
from pipeline.support.findings import Finding, Notes

_ROLES = (ClipRole("idle", "idle"), ClipRole("run", "run"), ClipRole("attack", "blow", 0.8))
_ENOUGH_TRIANGLES = 12_000


@dataclass(frozen=True)
class RiggedFile:
    plan: str
    facing: float
    joints: Joints
    clips: list[str]
    warnings: tuple[Finding, ...]


def rig_file(source: Path, target: Path, options: IngestOptions) -> RiggedFile:
    with changing_nothing():
        check_choices(options)
        _require_writable(source, target, options.replace)
        facing = None if options.facing is None else parse_facing(options.facing)
        recipe = Recipe(format=FORMAT, files=["mesh"], names={"en": "mesh"}, rig=True)
        recipe, notes = recipe.changed(plan=options.plan, facing=facing, up=options.up), Notes()
        bare = mesh_to_rig(load_given(source, notes), recipe, notes)
        if bare is None:
            raise InputError(source.name, "it has no mesh to rig.", "Export the character's mesh.")
        made = rig_mesh(bare, recipe, None, notes)
        model = _with_plinth(_animated(made), made.plinth, notes)
        for image in model.images:
            if image.fault:
                raise image.fault
        write_atomically(target, write_glb(model))
    return RiggedFile(
        made.kept.rig.plan, made.kept.rig.facing, made.joints, [role.name for role in _ROLES], notes.warnings
    )


def _require_writable(source: Path, target: Path, may_replace: bool) -> None:
    if target.suffix.lower() != ".glb" or target.is_dir():
        raise InputError(target, "what is written is a .glb file.", "Give -o a name that ends in .glb.")
    if target.exists() and source.exists() and target.samefile(source):
        raise InputError(target, "it is the mesh itself, which would be lost.", "Give -o another name.")
    if target.exists() and not may_replace and not _is_ours(target):
        raise InputError(
            target, "another program's file is there.", "Give -o another name, or add --replace."
        )


def _is_ours(glb: Path) -> bool:
    try:
        document, _ = open_container(glb.read_bytes(), glb.name)
    except InputError:
        return False
    return bool(document["asset"].get("generator") == GENERATOR)


def _animated(made: RiggedMesh) -> Model:
    """Clips are made in the bake's own frame. That lies above the bones, so their keys hold here too."""
    rig, unheard = made.kept.rig, Notes()
    rigged = identify_body(
        fix_rest_pose(wrap(_thinned(made.model), rig.standing_up), unheard), None, None, unheard
    )
    rigged = supply_clips(orient(replace(rigged, roles=_ROLES), rig.facing, unheard), None, unheard)
    body, model = rigged.skeleton.body, made.model
    sampled = {role.name: rigged.ready[role].sampled for role in _ROLES}
    if any(clip.squash is not None for clip in sampled.values()):
        # A squash is about the ground under the body, along the body's own axes.
        shift, turn, scale = decompose(body.world[body.ancestry(0)[1]])
        grounded = rigid(turn, shift / scale)
        model = wrap(wrap(model, grounded), matrix_inverse(grounded))
        *others, inner, outer = model.nodes
        model = replace(
            model, nodes=(*others, replace(inner, name="Armature"), replace(outer, name="Squash"))
        )
    clips = []
    for name, clip in sampled.items():
        tracks = clip_of(body.model, name, clip, set(range(len(rig.bones)))).tracks
        if clip.squash is not None:
            tracks += (Track(len(model.nodes) - 1, "scale", clip.times.astype(np.float32), clip.squash),)
        clips.append(Clip(name, tracks))
    return replace(model, clips=tuple(clips))


def _thinned(model: Model) -> Model:
    """A scatter of a heavy mesh's triangles shows its shape well enough to fit clips to."""
    step = (
        sum(len(part.triangles) for mesh in model.meshes for part in mesh.primitives) // _ENOUGH_TRIANGLES + 1
    )
    meshes = tuple(
        replace(
            mesh,
            primitives=tuple(replace(part, triangles=part.triangles[::step]) for part in mesh.primitives),
        )
        for mesh in model.meshes
    )
    return replace(model, meshes=meshes)


def _with_plinth(model: Model, plinth: Mesh | None, notes: Notes) -> Model:
    if plinth is None:
        return model
    notes.warn(
        "plinth-apart", f"It stands on a plinth, which is now a mesh of its own, called {plinth.name}."
    )
    return replace(
        model, nodes=(*model.nodes, Node(plinth.name, mesh=len(model.meshes))), meshes=(*model.meshes, plinth)
    )
