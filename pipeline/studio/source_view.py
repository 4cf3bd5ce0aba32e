"""A character before its clips are chosen, for pointing at: the shipped file has neither its other clips
nor its meshes' names.
"""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.cast.assemble import assemble
from pipeline.cast.attempt import Attempt
from pipeline.cast.opening import LATER_KEYS, Sources, open_sources
from pipeline.cast.recent import Recent
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.gltf.model import Clip, Model, Track
from pipeline.gltf.pose import clip_span
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, RIG, read_recipe
from pipeline.rig.body import Body
from pipeline.rig.meshes import mesh_labels, shown_meshes
from pipeline.rig.selectors import selector_for
from pipeline.sources.conversions import CONVERTED
from pipeline.sources.keep import SOURCE
from pipeline.stages.fix_rest_pose import fix_rest_pose
from pipeline.stages.make_matte import make_matte
from pipeline.stages.mend_scales import mend_scales
from pipeline.stages.mend_texture_coordinates import mend_texture_coordinates
from pipeline.stages.shrink_textures import shrink_textures
from pipeline.stages.simplify import simplify
from pipeline.support.cache import Cache
from pipeline.support.findings import Notes

_MODEL, _CONTENTS = "source.glb", "contents.json"


def source_key(tried: Attempt[Any]) -> list[object]:
    """A clip bears on it only through the body and the prop that were chosen to suit the clip."""
    baked, folder = tried.character.baked, tried.draft
    props = [finding.text for finding in baked.warnings if finding.code == "prop-chosen"]
    stated = read_recipe(folder / RECIPE).model_dump(exclude=set(LATER_KEYS))
    return [stated, baked.chosen.get("body"), props, folder / SOURCE, folder / CONVERTED, folder / RIG]


def source_view(project: Project, tried: Attempt[Any], recent: Recent) -> tuple[Path, dict[str, object]]:
    """A GLB in the artist's own axes and units, with nodes and clips named by index; and its contents."""
    cache, limits = Cache(project.cache_dir), read_tuning(project).character

    def make(entry: Path) -> None:
        unheard = Notes()
        sources = open_sources(
            tried.draft, read_recipe(tried.draft / RECIPE), recent, unheard, lambda _: None
        )
        model = assemble(sources.rigging.models, sources.rigging.recipe, unheard)
        model = make_matte(mend_texture_coordinates(model, unheard), unheard)
        model = shrink_textures(model, limits.max_texture_size, cache, unheard)
        model = mend_scales(simplify(model, limits.max_triangles, cache, unheard), unheard)
        body = fix_rest_pose(model, unheard).skeleton.body
        (entry / _MODEL).write_bytes(write_glb(_numbered(body.model)))
        contents = {
            "clips": _clips(body.model),
            "meshes": _meshes(body.model, sources),
            "bones": _bones(body),
            "rig": _rig(sources),
        }
        (entry / _CONTENTS).write_text(json.dumps(contents), encoding="utf-8")

    entry = cache.entry("source-views", [*source_key(tried), limits.model_dump()], make)
    return entry / _MODEL, json.loads((entry / _CONTENTS).read_bytes())


def _numbered(model: Model) -> Model:
    """Three.js binds a track by its node's name, and a file's own names may repeat."""

    def moves(track: Track) -> bool:
        at_rest = getattr(model.nodes[track.node], track.path)
        return (
            track.interpolation == "CUBICSPLINE"
            or at_rest is None
            or abs(track.values - at_rest).max() > 1e-6
        )

    nodes = tuple(replace(node, name=f"node{index}") for index, node in enumerate(model.nodes))
    clips = tuple(
        Clip(str(index), tuple(filter(moves, clip.tracks)) or clip.tracks[:1])
        for index, clip in enumerate(model.clips)
    )
    return replace(model, nodes=nodes, clips=clips)


def _clips(model: Model) -> list[dict[str, object]]:
    return [
        {
            "name": clip.name,
            "file": clip.file,
            "selector": selector_for(model, index, None),
            "span": clip_span(clip),
            "fault": clip.fault or None,
        }
        for index, clip in enumerate(model.clips)
    ]


def _meshes(model: Model, sources: Sources) -> list[dict[str, object]]:
    """Each of the body's file, with its node if it ships."""
    labels = mesh_labels(next(each for each in sources.models if each.name == model.name))
    shown = shown_meshes(model)
    if sources.rigging.made:
        nodes = {model.meshes[mesh].name: node for node, mesh in shown.items()}
    else:
        nodes = {label: node for node, label in labels.items() if node in shown}
    return [{"name": label, "node": nodes.get(label)} for label in labels.values()]


def _bones(body: Body) -> list[dict[str, object]]:
    """Those that move something. `label` is what `hand` takes."""
    bones = {node for root in body.roots for node in body.subtree(root)}
    return [
        {
            "node": node,
            "label": body.label(node),
            "parent": parent if (parent := body.model.nodes[node].parent) in bones else None,
        }
        for node in body.order
        if node in bones
    ]


def _rig(sources: Sources) -> dict[str, object] | None:
    if (made := sources.rigging.made) is None:
        return None
    joints = [
        {"name": bone.name, "parent": bone.parent, "placed": bone.joint.tolist(), "node": node}
        for node, bone in enumerate(made.kept.rig.bones)
    ]
    return {"joints": joints, "frame": np.ravel(made.kept.rig.frame, "F").tolist()}
