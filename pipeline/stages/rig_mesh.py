"""Gives a bare mesh a skeleton and weights: those that were kept, if they still suit it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pipeline.gltf.model import Mesh, Model
from pipeline.project.recipe import UPS, Recipe
from pipeline.rig.auto.bones import Bone, with_joints
from pipeline.rig.auto.kept import Joints, KeptRig, encode, fingerprint
from pipeline.rig.auto.rig import Rig, geometry_of, with_rig
from pipeline.rig.names import listed
from pipeline.support.findings import ChoiceError, Finding, Notes

_DIGITS = 4


@dataclass(frozen=True, eq=False)
class RiggedMesh:
    model: Model
    """It lies as the mesh did."""
    plinth: Mesh | None
    kept: KeptRig

    @property
    def joints(self) -> Joints:
        return _as_written(self.kept.rig.bones) | self.kept.moved

    @property
    def archive(self) -> bytes:
        return encode(self.kept)


def rig_mesh(model: Model, recipe: Recipe, earlier: KeptRig | None, notes: Notes) -> RiggedMesh:
    """The model's meshes must be in world space."""
    choices: list[str | float | None] = [recipe.plan, recipe.facing, recipe.up]
    kept = earlier
    if kept is None or not len(geometry_of(model)[1]) or not kept.suits(model, choices):
        from pipeline.rig.auto.make_rig import make_rig

        rig = make_rig(model, recipe.plan, recipe.facing, recipe.up and np.array(UPS[recipe.up]))
        kept = KeptRig(rig, {}, *fingerprint(model), choices)
    moved = _moved_joints(model, recipe.joints or {}, kept, earlier or kept)
    if moved != kept.moved:
        from pipeline.rig.auto.make_rig import reweighted

        kept = replace(kept, rig=reweighted(model, kept.rig, moved), moved=moved)
    _explain(kept.rig, moved, notes)
    return RiggedMesh(
        *with_rig(model, replace(kept.rig, bones=tuple(with_joints(kept.rig.bones, moved)))), kept
    )


def _as_written(bones: Sequence[Bone]) -> Joints:
    size = float(np.ptp([bone.joint for bone in bones], axis=0).max())
    places = _DIGITS - 1 - int(np.floor(np.log10(size)))
    return {bone.name: [round(float(value), places) + 0.0 for value in bone.joint] for bone in bones}


def _moved_joints(model: Model, written: Joints, kept: KeptRig, earlier: KeptRig) -> Joints:
    """A joint is the artist's own if it is not where the rigger put it, this time or the last."""
    now, before = _as_written(kept.rig.bones), _as_written(earlier.rig.bones)
    if unknown := [name for name in written if name not in now | before]:
        cause = f"its rig has no joint called {listed(unknown)}. Its joints are {listed(list(now), 100)}."
        advice = "Correct the name under [joints], or delete that line."
        raise ChoiceError(model.name, Finding("no-such-joint", cause, advice=advice))
    moved = {
        name: at for name, at in written.items() if name in now and at not in (now[name], before.get(name))
    }
    points = geometry_of(model)[0]
    low, high = points.min(axis=0), points.max(axis=0)
    margin = 0.25 * (high - low).max()
    if lost := [name for name, at in moved.items() if ((at < low - margin) | (at > high + margin)).any()]:
        cause = f"the joint of {listed(lost)} lies far outside the mesh."
        advice = "Give it under [joints] in the file's own units, or delete that line."
        raise ChoiceError(model.name, Finding("joint-outside", cause, advice=advice))
    return moved


def _explain(rig: Rig, moved: Joints, notes: Notes) -> None:
    edits = f", with {listed(list(moved))} moved as stated" if moved else ""
    notes.decide("rig", f"It was rigged with the {len(rig.bones)} bones of a {rig.plan} body{edits}.")
    for doubt in rig.doubts:
        notes.warn(doubt.code, doubt.text, doubt.key, doubt.value, doubt.advice)
