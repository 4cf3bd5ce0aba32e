"""The meshes that a model shows, each known by its node: naming them, and leaving some out."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace

from pipeline.gltf.model import Model
from pipeline.rig.names import listed
from pipeline.support.findings import SETTING, ChoiceError, Finding


def shown_meshes(model: Model) -> dict[int, int]:
    """By node, its mesh."""
    return {index: node.mesh for index, node in enumerate(model.nodes) if node.mesh is not None}


def mesh_labels(model: Model) -> dict[int, str]:
    """By node, a name that no other has. Leaving out one mesh does not rename the rest."""
    counts = Counter(node.name for node in model.nodes)
    labels = {}
    for index, mesh in shown_meshes(model).items():
        name = model.nodes[index].name
        labels[index] = name if name and counts[name] == 1 else f"{name or model.meshes[mesh].name}#{index}"
    return labels


def find_meshes(model: Model, key: str, names: Sequence[str] | None) -> set[int]:
    """The nodes that a key of character.toml names, by label, or by the name of the node or its mesh."""
    labels, found = mesh_labels(model), set()
    by_node = {index: model.nodes[index].name for index in labels}
    by_mesh = {index: model.meshes[mesh].name for index, mesh in shown_meshes(model).items()}
    for name in names or ():
        matches = (
            {index for index, text in texts.items() if fold(text) == fold(name)}
            for fold in (str, str.casefold)
            for texts in (labels, by_node, by_mesh)
        )
        if not (match := next(filter(None, matches), None)):
            cause = f'it has no mesh "{name}". Its meshes are: {listed(list(labels.values()), 100)}.'
            advice = f"Give {SETTING} one of those."
            raise ChoiceError(model.name, Finding("no-such-mesh", cause, key, advice=advice))
        found |= match
    return found


def triangle_count(model: Model, nodes: Iterable[int]) -> int:
    shown = shown_meshes(model)
    return sum(len(part.triangles) for node in nodes for part in model.meshes[shown[node]].primitives)


def without_meshes(model: Model, dropped: Set[int]) -> Model:
    """The nodes stay, with their indices."""
    shown = shown_meshes(model)
    kept = sorted({mesh for index, mesh in shown.items() if index not in dropped})
    nodes = list(model.nodes)
    for index, mesh in shown.items():
        hidden = replace(nodes[index], mesh=None, skin=None, weights=None)
        nodes[index] = hidden if index in dropped else replace(nodes[index], mesh=kept.index(mesh))
    clips = tuple(
        replace(clip, tracks=tuple(t for t in clip.tracks if t.path != "weights" or t.node not in dropped))
        for clip in model.clips
    )
    return replace(model, nodes=tuple(nodes), meshes=tuple(model.meshes[mesh] for mesh in kept), clips=clips)
