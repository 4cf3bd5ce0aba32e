"""What a rig's bones are: legs, arms, spine, head and tail."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.gltf.transforms import Y, length, unit
from pipeline.rig.anatomy import Anatomy
from pipeline.rig.body import Body
from pipeline.rig.limbs import Limb, Pair, mirrored_pairs, named_pair
from pipeline.rig.names import words
from pipeline.rig.plans import Plan
from pipeline.rig.skin import Skin, skin_of

_GROUND = 0.14
"""A limb that reaches this low, in body sizes, is stood on."""


@dataclass(frozen=True, eq=False)
class Skeleton:
    body: Body
    legs: tuple[Pair, ...]
    arms: Pair | None
    labelled: tuple[Pair, ...]
    """The pairs whose names say which is left; those come as (left, right)."""
    head: int | None
    tail: tuple[int, ...]
    wings: Pair | None = None
    anatomy: Anatomy | None = None
    """None for a humanoid, which the mannequin's clips can move."""

    @property
    def plan(self) -> Plan:
        return "biped" if self.anatomy is None else self.anatomy.plan

    @property
    def trunk(self) -> list[int]:
        """From the hips to the head."""
        if self.anatomy is None:
            above = [] if self.head is None else self.body.ancestry(self.head)[::-1]
            return (
                above[above.index(self.spine[0]) :] if self.spine and self.spine[0] in above else self.spine
            )
        spine = self.anatomy.spine
        return list(
            dict.fromkeys([self.anatomy.hips, *(hinge.joint for hinge in (spine.hinges if spine else ()))])
        )

    @cached_property
    def skin(self) -> Skin:
        return skin_of(self.body)

    @property
    def pairs(self) -> list[Pair]:
        return [*self.legs, *([self.arms] if self.arms else [])]

    @cached_property
    def spine(self) -> list[int]:
        """From the hips up to the chest, which carries the arms; empty if that is no single chain."""
        if not self.legs or not self.arms:
            return []
        hips = self.body.common_ancestor(*(limb.upper for limb in (*self.legs[0], *self.arms)))
        chest = self.body.common_ancestor(*(limb.upper for limb in self.arms))
        if hips is None or chest is None:
            return []
        line = self.body.ancestry(chest)
        return line[line.index(hips) :: -1]

    @property
    def is_humanoid(self) -> bool:
        if self.anatomy is not None or len(self.legs) != 1 or not self.arms or not self.spine:
            return False
        return bool(unit(self.root_of(self.arms) - self.root_of(self.legs[0])) @ Y > 0.5)

    def describe(self) -> str:
        if self.is_humanoid:
            return f"a humanoid, recognised by its {'bone names' if self.labelled else 'shape'}"
        assert self.anatomy is not None
        counts = {
            "leg": len(self.anatomy.legs),
            "arm": len(self.anatomy.arms),
            "wing": len(self.anatomy.wings),
        }
        parts = [f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items() if count]
        parts += ["a tail"] * bool(self.tail)
        found = (
            f"with {' and '.join(filter(None, [', '.join(parts[:-1]), parts[-1]]))}"
            if parts
            else "with no limbs to move"
        )
        return f"a {self.plan}{' creature' * (self.plan in ('winged', 'many-legged'))}, {found}"

    def root_of(self, pair: Pair) -> Floats:
        return np.asarray(self.body.joints[[limb.upper for limb in pair]].mean(axis=0))

    def across(self, pair: Pair) -> Floats:
        """Level, from the second limb to the first."""
        first, second = ([*self.body.joints[limb.nodes[:2]], self.extremity(limb)[1]] for limb in pair)
        apart = np.array([a - b for a, b in zip(first, second, strict=False)]) * [1, 0, 1]
        # Hips and shoulders stay square in a stride or a guard, so they count wherever they are apart.
        return np.asarray(apart[0] if length(apart[0]) > 0.02 * self.body.size else apart.mean(axis=0))

    def extremity(self, limb: Limb) -> tuple[int, Floats]:
        """The node that carries a limb's hand or foot, and where the middle of that is."""
        node = limb.nodes[-1]
        own = self.body.vertices_of(
            [bone for bone in self.body.subtree(node) if not self._is_prop(bone, node)]
        )
        if not len(own):
            return node, self.body.joints[node]
        if limb.end is None:
            reach = length(own - self.body.joints[node])
            own = own[reach >= 0.8 * reach.max()]
        return node, own.mean(axis=0)

    def is_empty(self, limb: Limb) -> bool:
        """Whether its bones move nothing."""
        return not len(self.body.vertices_of(self.body.subtree(limb.upper)))

    def follow(self, world: Floats, pair: Pair) -> Floats:
        """A pair's hands or feet through the frames of `world`, as (frames, 2, 3)."""
        nodes, points = zip(*map(self.extremity, pair), strict=True)
        return self.body.follow_bones(world, list(nodes), np.array(points))

    def centre(self, world: Floats) -> Floats:
        """Where the character is in each frame: between its hips, or else at its centre of mass."""
        if self.legs and self.legs[0][0].lower is not None:
            return np.asarray(
                world[..., :3, 3][:, [limb.upper for pair in self.legs for limb in pair]].mean(axis=1)
            )
        bones = self.body.bones
        return np.asarray(
            self.body.masses[bones] @ self.body.follow_bones(world, bones, self.body.middles[bones])
        )

    def on(self, body: Body) -> "Skeleton":
        return replace(self, body=body)

    def left_first(self) -> "Skeleton":
        """For a body that faces +Z: each pair as (left, right), whatever the labels say."""

        def ordered(pair: Pair) -> Pair:
            return pair if self.across(pair)[0] >= 0 else (pair[1], pair[0])

        return replace(self, legs=tuple(map(ordered, self.legs)), arms=self.arms and ordered(self.arms))

    def _is_prop(self, bone: int, hand: int) -> bool:
        return bone != hand and self.body.model.nodes[bone].mesh is not None and hand in self.body.bones


def identify_limbs(body: Body) -> Skeleton:
    """By the bones' names and symmetry alone, which is enough for a humanoid, standing or not."""
    named_legs, named_arms = named_pair(body, "leg"), named_pair(body, "arm")
    labelled = tuple(pair for pair in (named_legs, named_arms) if pair)
    legs, arms = [named_legs] if named_legs else [], named_arms
    if not (named_legs and named_arms):
        known = {node for pair in labelled for limb in pair for node in body.subtree(limb.upper)}
        for pair in mirrored_pairs(body):
            if known & {node for limb in pair for node in limb.nodes}:
                continue
            if _is_stood_on(body, pair):
                legs.append(pair)
            elif arms is None and _could_be_arms(body, pair):
                arms = pair
    skeleton = Skeleton(body, tuple(legs), arms, labelled, _head(body, arms), _tail(body))
    if arms and _is_stood_on(body, arms) and not skeleton.is_humanoid and not _lies_straight(skeleton):
        return replace(skeleton, legs=(*legs, arms), arms=None)
    return skeleton


def _is_stood_on(body: Body, pair: Pair) -> bool:
    floor = body.points[:, 1].min() + _GROUND * body.size
    reached = [
        body.vertices_of([node for bone in limb.nodes for node in body.subtree(bone)]) for limb in pair
    ]
    return all(len(points) and points[:, 1].min() < floor for points in reached)


def _could_be_arms(body: Body, pair: Pair) -> bool:
    """Ears and horns start at the top, and eyes or breasts are short."""
    limb = pair[0]
    level = (body.joints[limb.upper, 1] - body.points[:, 1].min()) / body.size
    reach = length(body.tips[limb.nodes[-1]] - body.joints[limb.upper]) / body.size
    names = {word for node in limb.nodes for word in words(body.model.nodes[node].name)}
    return bool(level < 0.88 and reach > 0.15) and not names & {"ear", "wing", "hair", "horn", "skirt", "eye"}


def _lies_straight(skeleton: Skeleton) -> bool:
    """A person on their back, as a Z-up file gives: the legs run on from the trunk."""
    if not skeleton.legs or not skeleton.arms:
        return False
    hips = skeleton.root_of(skeleton.legs[0])
    feet = np.mean([skeleton.extremity(limb)[1] for limb in skeleton.legs[0]], axis=0)
    return bool(unit(skeleton.root_of(skeleton.arms) - hips) @ unit(hips - feet) > 0.8)


def _called(body: Body, *names: str) -> list[int]:
    return [
        node
        for node in body.order
        if node in body.moving_nodes and set(words(body.model.nodes[node].name)) & {*names}
    ]


def _head(body: Body, arms: Pair | None) -> int | None:
    stated = body.model.humanoid.get("head", next(iter(_called(body, "head", "skull", "頭")), None))
    if stated is not None or arms is None:
        return stated
    chest = body.common_ancestor(*(limb.upper for limb in arms))
    if chest is None:
        return None
    shoulders = {node for limb in arms for node in body.ancestry(limb.upper)}
    above = [
        node
        for neck in body.children[chest]
        if neck not in shoulders
        for node in body.subtree(neck)
        if body.middles[node, 1] > body.joints[arms[0].upper, 1]
    ]
    return max(above, key=lambda node: body.masses[node], default=None)


def _tail(body: Body) -> tuple[int, ...]:
    named = _called(body, "tail")
    hair = {"pony", "hair", "twin", "pig", "coat"}
    named = [node for node in named if not hair & set(words(body.model.nodes[node].name))]
    return tuple(node for node in reversed(body.ancestry(named[-1])) if node in named) if named else ()
