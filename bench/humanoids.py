"""The rigged humanoids among the samples, in their bind poses: what the rigger is measured against."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from pipeline.cast.assemble import assemble
from pipeline.gltf.model import Floats, Model
from pipeline.gltf.pose import Pose, clip_span, rest_pose, sample, world_matrices
from pipeline.gltf.transforms import Y, about, length, matrix_inverse, rigid
from pipeline.project.recipe import Recipe
from pipeline.rig.auto.bones import Bone
from pipeline.rig.body import Body, body_of, set_world
from pipeline.rig.facing import find_facing
from pipeline.rig.heading import direction
from pipeline.rig.retarget import retarget
from pipeline.rig.skeleton import identify_limbs
from pipeline.sources.load import load_given
from pipeline.stages.bake_static_mesh import bake_each_mesh
from pipeline.support.findings import Notes

HUMAN = ("bloody.vrm", "cesiumman.glb", "michelle.glb", "mixamo-samba.fbx", "soldier.glb")
STYLISED = (
    "kaykit-barbarian.glb",
    "pairs/zombie/zombie.glb",
    "quaternius-yeti-meshopt.glb",
    "robotexpressive.glb",
    "tripo-chess-rook.glb",
    "tripo-fox-rigged.glb",
    "tripo-giant/idle.glb",
    "tripo-grunt.glb",
    "tripo-ogre-quant.glb",
    "tripo-pig/run.glb",
)


@dataclass(frozen=True, eq=False)
class Humanoid:
    body: Body
    """Its neutral pose is the bind pose."""

    @cached_property
    def bare(self) -> Model:
        return replace(bake_each_mesh(self.body.model, self.body.neutral), stated_facing=None)

    @cached_property
    def height(self) -> float:
        return float(np.ptp(self.body.points[:, 1]))

    @cached_property
    def main_joints(self) -> dict[str, Floats]:
        """By Mixamo's names. A rig that has no wrists, say, is measured without them."""
        body, nodes = self.body, dict[str, int | None]()
        skeleton = identify_limbs(body)
        assert skeleton.arms is not None
        left = np.cross(Y, direction(find_facing(skeleton).degrees))
        legs, arms = (
            p if skeleton.across(p) @ left > 0 else p[::-1] for p in (skeleton.legs[0], skeleton.arms)
        )
        for pair, parts in ((arms, ("Arm", "ForeArm", "Hand")), (legs, ("UpLeg", "Leg", "Foot"))):
            for side, limb in zip(("Left", "Right"), pair, strict=True):
                nodes |= {side + part: node for part, node in zip(parts, limb.nodes, strict=False)}
        nodes["Head"] = skeleton.head
        nodes["Hips"] = body.common_ancestor(nodes["LeftUpLeg"] or 0, nodes["RightUpLeg"] or 0)
        return {name: body.joints[node] for name, node in nodes.items() if node is not None}

    @cached_property
    def bones(self) -> dict[int, Bone]:
        """By node, those that move vertices. Each ends amid its children, or else with its own flesh."""
        body, surface = self.body, self.body.surface
        used = np.unique(surface.binding_nodes[surface.bindings[surface.weights > 0.01]])
        carrying, bones = set(map(self._bone_of, used.tolist())), {}
        for node in (node for node in body.order if node in carrying):
            parent = next((str(above) for above in body.ancestry(node)[1:] if above in carrying), None)
            bones[node] = Bone(str(node), parent, body.joints[node], self._end_of(node))
        return bones

    @cached_property
    def poses(self) -> Pose:
        """From its own clips. One that has none plays those that ingest would supply."""
        model = self.body.model
        clips = [clip for clip in model.clips if np.ptp(clip_span(clip)) > 0.1]
        if clips:
            return Pose.joined([sample(model, clip, np.linspace(*clip_span(clip), 8)) for clip in clips[:12]])
        skeleton = identify_limbs(self.body)
        turned = self.body.within(rigid(about(Y, -np.radians(find_facing(skeleton).degrees))))
        facing_front = skeleton.on(turned).left_first()
        pose = Pose.joined([retarget(facing_front, kind, turned.neutral).pose for kind in ("run", "blow")])
        count = len(model.nodes)
        return Pose(pose.translation[::3, :count], pose.rotation[::3, :count], pose.scale[::3, :count], {})

    def _bone_of(self, node: int) -> int:
        """A rigid part goes with the bone that it hangs on."""
        return next(
            (each for each in self.body.ancestry(node) if self.body.model.nodes[each].mesh is None), node
        )

    def _end_of(self, node: int) -> Floats:
        body, joint = self.body, self.body.joints[node]
        children = [child for child in body.children[node] if self._bone_of(child) == child]
        onward = [
            body.joints[child]
            for child in children
            if length(body.joints[child] - joint) > 0.005 * self.height
        ]
        if onward:
            return np.asarray(np.mean(onward, axis=0))
        own = body.vertices_of([each for each in body.subtree(node) if self._bone_of(each) == node])
        end = joint + 1.6 * (own.mean(axis=0) - joint) if len(own) else joint
        return np.asarray(
            end if length(end - joint) > 0.005 * self.height else joint + 0.01 * self.height * Y
        )


def load_humanoid(path: Path) -> Humanoid:
    recipe = Recipe(format=1, files=[path.name], names={"en": "Sample"})
    body = body_of(assemble(load_given(path, Notes()), recipe, Notes()))
    return Humanoid(replace(body, neutral=_bind_pose(body)))


def _bind_pose(body: Body) -> Pose:
    """The top joint stays as it rests, since a bind pose has no place or unit of its own."""
    model, pose = body.model, rest_pose(body.model)
    skin = max(model.skins, key=lambda each: len(each.joints))
    binds = dict(zip(skin.joints, skin.inverse_binds, strict=True))
    top = next(node for node in body.order if node in binds)
    placing, world = body.world[top] @ binds[top], body.world
    for node in (node for node in body.order if node in binds):
        parent = model.nodes[node].parent
        set_world(
            pose, node, placing @ matrix_inverse(binds[node]), None if parent is None else world[parent]
        )
        world = world_matrices(model, pose)[0]
    return pose
