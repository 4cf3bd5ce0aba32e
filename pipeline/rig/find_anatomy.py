"""Finding a creature's head, spine, tail and limbs. Shape leads, as generated rigs mislabel bones."""

from dataclasses import replace

import numpy as np

from pipeline.gltf.transforms import Z, length, matrix_inverse
from pipeline.rig.anatomy import Anatomy, Chain, Hinge, marker
from pipeline.rig.body import Body
from pipeline.rig.bone_tree import BoneTree
from pipeline.rig.branches import Branch, Frame, branches_of
from pipeline.rig.creature_facing import creature_facing
from pipeline.rig.find_plan import find_plan
from pipeline.rig.heading import direction
from pipeline.rig.plans import Plan
from pipeline.rig.skin import skin_of

_HEAD = {"head", "skull", "頭"}
_ENDS = {"tip", "end", "top", "nub"}
_JAW = {"jaw", "chin", "mandible"}
_WING = {"wing", "wings", "feather"}
_FIN = {"fin", "flipper"}
_NO_LIMB = {"ear", "hair", "horn", "skirt", "eye", "antenna", "cape", "stomach", "belly", "tongue"}


def find_anatomy(
    body: Body, stated_plan: Plan | None, stated_facing: float | None, has_fused_arms: bool
) -> Anatomy:
    skin, tree = skin_of(body), BoneTree(body)
    facing = creature_facing(skin)
    frame = Frame(skin, tree, direction(facing.degrees if stated_facing is None else stated_facing))
    head = _head(frame)
    branches = branches_of(frame, head)
    tail = _tail([branch for branch in branches if not has_fused_arms or "tail" in branch.words])
    legs, arms, wings = _limbs([branch for branch in branches if branch is not tail], head)
    plan = stated_plan or find_plan(frame, len(legs), bool(arms), bool(wings), has_fused_arms)
    if plan == "winged" and not wings:
        arms, wings = [], arms
    elif plan in ("quadruped", "many-legged") and len(legs) < 4:
        legs, arms = [*arms, *legs], []
    elif plan in ("serpent", "fish", "blob"):
        legs = []
    if has_fused_arms:
        arms, wings = [], []
    end = None if has_fused_arms and not tail else _tail_end(frame, tail, head)
    hips = _hips(frame, legs, head, end, plan)
    return Anatomy(
        plan=plan,
        facing=facing,
        hips=hips,
        ahead=matrix_inverse(body.world[hips])[:3, :3] @ direction(facing.degrees),
        spine=_spine(frame, hips, head),
        jaw=_jaw(frame, head),
        tail=end and _tail_chain(frame, hips, end, [node for leg in legs for node in leg.members]),
        legs=tuple(leg.leg() for leg in sorted(legs, key=lambda leg: -leg.middle[2])),
        arms=tuple(arm.arm() for arm in arms),
        wings=tuple(wing.arm() for wing in wings),
    )


def _head(frame: Frame) -> int:
    tree, body = frame.tree, frame.skin.body
    middles = frame.place(body.middles)
    prominence = middles[:, 2] + 0.6 * middles[:, 1] - 1.5 * np.abs(middles[:, 0])
    named = [
        node for node in tree.nodes if tree.words(node) & _HEAD and not tree.words(node) & (_ENDS | _JAW)
    ]
    # A label on the rear half is wrong, or the artist has turned the creature round.
    named = [
        node
        for node in named
        if len(own := frame.vertices_of(tree.subtree(node))) and own[:, 2].mean() > -0.1
    ]
    if named:
        head = max(named, key=lambda node: prominence[node])
        while len(children := tree.children[head]) == 1 and tree.words(children[0]) <= {"bone"}:
            head = children[0]
        return head
    head = max(body.bones, key=lambda bone: prominence[bone])
    # A horn, a snout or an eye is only a part of the head.
    while frame.skin.share_of(tree.subtree(head)) < 0.04 and (parent := tree.parents[head]) is not None:
        head = parent
    return head


def _tail(branches: list[Branch]) -> Branch | None:
    def is_tail(branch: Branch) -> bool:
        leaning = branch.middle - branch.frame.joints[branch.root]
        twins = [other for other in branches if ("tail" in other.words) == ("tail" in branch.words)]
        is_paired = any(branch.mirrors(other) and other.span > 0.6 * branch.span for other in twins)
        is_behind = branch.points[:, 2].min() < -0.3 * branch.frame.extent[2] and -leaning[2] > abs(
            leaning[0]
        )
        hangs = abs(branch.middle[0]) < 0.05 and leaning[1] < 0 and branch.middle[2] < 0.05
        is_rearmost_and_longest = all(
            branch.span > 1.3 * other.span and branch.middle[2] < other.middle[2]
            for other in branches
            if other is not branch
        )
        if is_rearmost_and_longest and len(branches) > 2 and branch.middle[2] < 0:
            return True
        return (
            not is_paired
            and ("tail" in branch.words or is_behind or hangs)
            and not branch.words & {"hair", "cape"}
        )

    return max(
        filter(is_tail, branches), key=lambda branch: ("tail" in branch.words, branch.span), default=None
    )


def _limbs(branches: list[Branch], head: int) -> tuple[list[Branch], list[Branch], list[Branch]]:
    """Legs, arms and wings."""
    legs, arms, wings = [], [], []
    # A spider's bent leg is as flat as a wing, but it has many that it stands on.
    has_flat_legs = sum(branch.is_sheet and branch.touches_ground for branch in branches) > 2
    for branch in branches:
        tree = branch.frame.tree
        if abs(branch.middle[0]) < 0.02 or tree.words(branch.root) & _NO_LIMB:
            continue
        is_leg = branch.words & {"leg", "foot"} or (has_flat_legs and branch.touches_ground)
        if branch.words & _WING or (branch.is_sheet and not is_leg and not branch.words & _FIN):
            wings.append(branch)
        elif branch.words & _FIN:
            arms.append(branch)
        elif branch.touches_ground and not (
            branch.words & {"hand", "arm", "forearm"} and _is_upright(branch.frame)
        ):
            legs.append(branch)
        elif tree.parents[branch.root] != head and branch.span > 0.12:
            arms.append(branch)
    longest = max(arms, key=lambda arm: arm.span, default=None)
    pair = [arm for arm in arms if longest and arm.mirrors(longest)][:1]
    return legs, [longest, *pair] if longest and pair else [], wings


def _is_upright(frame: Frame) -> bool:
    return bool(frame.extent[1] > 1.2 * frame.extent[2])


def _tail_end(frame: Frame, tail: Branch | None, head: int) -> Chain | None:
    if tail is not None:
        return tail.chain(tail.middle - frame.joints[tail.root]) if _forks(tail) else _to_last_bone(tail)
    # A snake's rig is often one chain that starts at the tip of its tail.
    line = [node for node in frame.tree.ancestry(head) if node in frame.skin.body.bones]
    if len(line) < 4 or any(len(frame.tree.children[node]) > 1 for node in line[len(line) // 2 :]):
        return None
    body = frame.skin.body
    return Chain((Hinge(line[-1], [line[-1]]),), marker(body, line[-1], body.joints[line[-1]]))


def _forks(branch: Branch) -> bool:
    return any(len(branch.frame.tree.children[node]) > 1 for node in branch.members)


def _to_last_bone(tail: Branch) -> Chain:
    """A tail may curl back, so its end is not always its farthest point."""
    body = tail.frame.skin.body
    last = next(node for node in reversed(tail.members) if node in body.bones)
    return replace(tail.chain(-Z), tip=marker(body, last, body.tips[last]))


def _hips(frame: Frame, legs: list[Branch], head: int, tail: Chain | None, plan: Plan) -> int:
    tree = frame.tree
    if len(legs) > 1:
        hind = sorted(legs, key=lambda leg: leg.middle[2])[:2]
        return next(node for node in tree.ancestry(hind[0].root) if node in tree.ancestry(hind[1].root))
    if tail is None:
        return next((node for node in reversed(tree.ancestry(head)) if node in frame.skin.body.bones), head)
    path = tree.path(head, tail.tip.node)
    if plan not in ("serpent", "fish") or len(path) < 3:
        return min(path, key=lambda node: len(tree.ancestry(node)))
    middles = frame.skin.body.middles[path]
    along = np.append(0, np.cumsum(length(np.diff(middles, axis=0))))
    return path[1 + int(np.argmin(np.abs(along[1:-1] - 0.45 * along[-1])))]


def _spine(frame: Frame, hips: int, head: int) -> Chain | None:
    if hips == head:
        return None
    body, hinges = frame.skin.body, frame.tree.hinges(hips, head)
    face = body.vertices_of(hinges[-1].members)
    if not len(face):
        return None
    ahead = face @ frame.forward
    return Chain(tuple(hinges), marker(body, head, face[ahead >= np.quantile(ahead, 0.8)].mean(axis=0)))


def _tail_chain(frame: Frame, hips: int, end: Chain, in_legs: list[int]) -> Chain | None:
    hinges = [
        hinge for hinge in frame.tree.hinges(hips, end.tip.node) if not set(hinge.members) & set(in_legs)
    ]
    # Where the path to the tail passes the root, all on this side of it is still the trunk.
    hinges = [hinge for hinge in hinges if frame.skin.share_of(hinge.members) < 0.75]
    return Chain(tuple(hinges), end.tip) if hinges else None


def _jaw(frame: Frame, head: int) -> Hinge | None:
    tree = frame.tree
    for node in tree.subtree(head)[1:]:
        if tree.words(node) & _JAW or tree.words(node) >= {"mouth", "lower"}:
            return Hinge(node, tree.subtree(node))
    return None
