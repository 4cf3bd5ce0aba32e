"""Of several figures in a file, keeps one."""

from collections import Counter, defaultdict
from collections.abc import Set
from dataclasses import dataclass, replace

import numpy as np

from pipeline.gltf.model import Clip, Floats, Model
from pipeline.gltf.pose import parents_first
from pipeline.gltf.surface import Indices
from pipeline.rig.meshes import mesh_labels, triangle_count
from pipeline.rig.names import listed
from pipeline.rig.triangles import Flags, Triangles, parts_of, triangles_of, without_triangles
from pipeline.support.findings import SETTING, Notes

_FEWEST_BONES = 3
_SMALLEST = 0.3
"""A figure's height, as a share of the tallest. A hand with a rig of its own is less."""
_MOST_OVERLAP = 0.3
"""Of the ground under the smaller of two. Clothes, hair or a rider on a rig of their own share more."""


@dataclass(frozen=True, eq=False)
class _Tree:
    """A branch of the scene, with what it moves."""

    nodes: frozenset[int]
    triangles: Flags
    low: Floats
    high: Floats

    @property
    def height(self) -> float:
        return float(self.high[1] - self.low[1])


def keep_one_figure(model: Model, kept: Set[int], notes: Notes) -> Model:
    """`kept` has the meshes that the artist asked for: their figures are the ones that stay."""
    branches = _branches(model)
    if sum(len(branch) >= _FEWEST_BONES for branch in branches) < 2:
        return model
    mesh = triangles_of(model)
    figures = _figures(model, mesh, branches)
    if len(figures) < 2:
        return model
    asked = [figure for figure in figures if kept & set(mesh.nodes[figure.triangles].tolist())]
    staying = asked or [max(figures, key=lambda figure: _claim(model, figure, figures))]
    leaving = [figure for figure in figures if figure not in staying]
    if not leaving:
        return model
    dropped = np.any([figure.triangles for figure in leaving], axis=0)
    _tell(model, mesh, dropped, leaving, len(figures), bool(asked), notes)
    gone = {node for figure in leaving for node in figure.nodes}
    own = {node for figure in staying for node in figure.nodes}
    clips = tuple(_without(clip, gone, own) for clip in model.clips)
    # The bones that are left behind lose their names, so that no clip or limb is matched to them.
    nodes = tuple(
        replace(node, name="") if index in gone and node.mesh is None else node
        for index, node in enumerate(model.nodes)
    )
    humanoid = {name: node for name, node in model.humanoid.items() if node not in gone}
    return without_triangles(replace(model, nodes=nodes, clips=clips, humanoid=humanoid), dropped)


def _branches(model: Model) -> list[frozenset[int]]:
    """The sets of nodes under the first fork that moves no vertices of its own."""
    owners = {index for index, node in enumerate(model.nodes) if node.mesh is not None and node.skin is None}
    for node, part in parts_of(model):
        if (skin := model.nodes[node].skin) is not None:
            weighted = part.attributes["JOINTS_0"][part.attributes["WEIGHTS_0"] > 0]
            owners |= {model.skins[skin].joints[joint] for joint in np.flatnonzero(np.bincount(weighted))}
    under: dict[int | None, set[int]] = defaultdict(set)
    children: dict[int | None, list[int]] = defaultdict(list)
    for index in reversed(parents_first(model)):
        under[index].add(index)
        under[model.nodes[index].parent] |= under[index]
        if under[index] & owners:
            children[model.nodes[index].parent].insert(0, index)
    # What hangs on one bone, or on one node that a clip moves, is one figure.
    owners_or_bones = owners | {joint for skin in model.skins for joint in skin.joints}
    owners_or_bones |= {track.node for clip in model.clips for track in clip.tracks}
    tops = children[None]
    while True:
        rigs = [top for top in tops if len(under[top] & owners) >= _FEWEST_BONES]
        if len(rigs) != 1 or rigs[0] in owners_or_bones:
            return [frozenset(under[top]) for top in tops]
        tops = [*(top for top in tops if top != rigs[0]), *children[rigs[0]]]


def _figures(model: Model, mesh: Triangles, branches: list[frozenset[int]]) -> list[_Tree]:
    owners = mesh.surface.owners[mesh.corners]
    trees = []
    for branch in branches:
        if (own := np.isin(owners[:, 0], list(branch))).any():
            points = mesh.points[mesh.corners[own].ravel()]
            trees.append(_Tree(branch, own, points.min(axis=0), points.max(axis=0)))
    tallest = max(tree.height for tree in trees)
    figures: list[_Tree] = []
    for tree in sorted(trees, key=lambda tree: -round(tree.height / (tallest or 1), 2)):
        is_whole = tree.height >= _SMALLEST * tallest and _is_whole(model, tree, owners)
        if not figures or (is_whole and all(_are_two(model, tree, other) for other in figures)):
            figures.append(tree)
            continue
        distances = [np.linalg.norm(tree.low + tree.high - other.low - other.high) for other in figures]
        host = figures[number := int(np.argmin(distances))]
        figures[number] = replace(
            host, nodes=host.nodes | tree.nodes, triangles=host.triangles | tree.triangles
        )
    return figures


def _is_whole(model: Model, tree: _Tree, owners: Indices) -> bool:
    """It has a skin to itself, or else forks in three as hips do; and no triangle joins it to another."""
    bones = set(np.unique(owners[tree.triangles]).tolist())
    forks = Counter(model.nodes[node].parent for node in tree.nodes)
    has_skin = any(set(skin.joints) <= tree.nodes for skin in model.skins)
    is_joined = not bones <= tree.nodes or np.isin(owners[~tree.triangles], list(tree.nodes)).any()
    return len(bones) >= _FEWEST_BONES and (has_skin or max(forks.values()) >= 3) and not is_joined


def _are_two(model: Model, small: _Tree, tall: _Tree) -> bool:
    names = [{model.nodes[node].name for node in tree.nodes} - {""} for tree in (small, tall)]
    stands = abs(small.low[1] - tall.low[1]) < 0.15 * tall.height
    shared = (np.minimum(small.high, tall.high) - np.maximum(small.low, tall.low)).clip(0)[::2].prod()
    if shared <= _MOST_OVERLAP * min((tree.high - tree.low)[::2].prod() for tree in (small, tall)):
        return bool(stands or 2 * len(names[0] & names[1]) > len(names[0]))
    # A pack may put every figure on the origin, each with clips of its own.
    clips = [{n for n, clip in enumerate(model.clips) if _moves(clip, tree.nodes)} for tree in (small, tall)]
    return bool(stands and small.height > 0.6 * tall.height and all(clips) and clips[0].isdisjoint(clips[1]))


def _moves(clip: Clip, nodes: Set[int]) -> bool:
    return any(track.node in nodes for track in clip.tracks)


def _claim(model: Model, figure: _Tree, figures: list[_Tree]) -> tuple[bool, float, float]:
    """The one that is animated, then the tallest, then the most detailed. Among equals, the first."""
    return (
        any(_moves(clip, figure.nodes) for clip in model.clips),
        round(figure.height / max(each.height for each in figures), 1),
        round(float(figure.triangles.mean()), 1),
    )


def _without(clip: Clip, gone: Set[int], own: Set[int]) -> Clip:
    if _moves(clip, gone) and not _moves(clip, own):
        return replace(clip, tracks=(), fault="It moves only a figure that was left out.")
    return replace(clip, tracks=tuple(track for track in clip.tracks if track.node not in gone))


def _tell(
    model: Model,
    mesh: Triangles,
    dropped: Flags,
    leaving: list[_Tree],
    count: int,
    is_asked: bool,
    notes: Notes,
) -> None:
    labels = mesh_labels(model)

    def names(triangles: Flags) -> list[str]:
        nodes = np.unique(mesh.nodes[triangles]).tolist()
        return [labels[node] for node in sorted(nodes, key=lambda node: -triangle_count(model, [node]))]

    ships, others = names(~dropped), [names(figure.triangles)[0] for figure in leaving]
    text = f"{model.name} holds {count} figures. The one with {ships[0]} ships"
    if others[0] in ships:
        notes.warn("figure-chosen", f"{text}. They share that mesh: to ship another, export it alone.")
    elif is_asked:
        notes.decide("figure", f"{text}, as asked. Left out: {listed(others)}.")
    else:
        advice = f"For another, use {SETTING}."
        notes.warn("figure-chosen", f"{text}. Left out: {listed(others)}.", "keep", others[:1], advice)
