"""What a character's files hold, by the names that its choices take. Nothing is changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from pipeline.cast.assemble import assemble
from pipeline.cast.options import find_on_roster
from pipeline.cast.rigging import mesh_to_rig
from pipeline.gltf.model import Model
from pipeline.gltf.pose import clip_span
from pipeline.project import Project
from pipeline.project.reading import FORMAT
from pipeline.project.recipe import RECIPE, Recipe, read_recipe
from pipeline.rig.meshes import mesh_labels, triangle_count
from pipeline.sources.keep import keep_sources
from pipeline.sources.load import load_models
from pipeline.support.errors import InputError
from pipeline.support.findings import Notes


@dataclass(frozen=True)
class ListedMesh:
    name: str
    triangles: int
    attached_to: str | None
    """The node that carries a mesh with no skin."""
    ships: bool | None
    """None where ingest would refuse the files."""


@dataclass(frozen=True)
class ListedBone:
    name: str
    parent: str | None


@dataclass(frozen=True)
class ListedClip:
    index: int | None
    name: str
    seconds: float
    fault: str | None
    """Why the body cannot play it."""


@dataclass(frozen=True)
class FileContents:
    file: str
    meshes: list[ListedMesh]
    bones: list[ListedBone]
    """Each followed by those that hang on it."""
    clips: list[ListedClip]


def contents_of_files(paths: Sequence[Path]) -> list[FileContents]:
    with TemporaryDirectory() as scratch:
        files = keep_sources(paths, Path(scratch), Notes())
        return _contents(Path(scratch), Recipe(format=FORMAT, files=files, names={"en": "Unnamed"}))


def contents_of_character(project: Project, name: str) -> list[FileContents]:
    home = project.characters_dir / find_on_roster(project, name)
    return _contents(home, read_recipe(home / RECIPE))


def _contents(folder: Path, recipe: Recipe) -> list[FileContents]:
    models = load_models(folder, recipe.files, Notes())
    try:
        bare = mesh_to_rig(models, recipe, Notes())
        whole = bare or assemble(models, recipe, Notes())
    except InputError:
        bare = whole = None  # The list is what an artist needs to mend a refusal.
    # A bare body's nodes are renumbered, and named by their labels.
    shipped = [node.name for node in bare.nodes] if bare else _labels_of(models, whole) if whole else []
    return [
        FileContents(model.name, _meshes(model, whole, shipped), _bones(model), _clips(model, whole))
        for model in models
    ]


def _labels_of(models: Sequence[Model], whole: Model) -> list[str]:
    """Of the meshes that are left, as they are called in the body's file."""
    labels = mesh_labels(next(model for model in models if model.name == whole.name))
    return [label for index, label in labels.items() if whole.nodes[index].mesh is not None]


def _meshes(model: Model, whole: Model | None, shipped: list[str]) -> list[ListedMesh]:
    meshes = []
    for index, label in mesh_labels(model).items():
        node = model.nodes[index]
        carrier = None if node.skin is not None or node.parent is None else _name(model, node.parent)
        ships = None if whole is None else whole.name == model.name and label in shipped
        meshes.append(ListedMesh(label, triangle_count(model, [index]), carrier, ships))
    return meshes


def _bones(model: Model) -> list[ListedBone]:
    bones = {joint for skin in model.skins for joint in skin.joints} or {
        track.node for clip in model.clips for track in clip.tracks if track.path != "weights"
    }

    def line(node: int) -> list[int]:
        found = [node]
        while (parent := model.nodes[found[-1]].parent) is not None:
            found.append(parent)
        return [each for each in reversed(found) if each in bones]

    return [
        ListedBone(_name(model, each[-1]), _name(model, each[-2]) if len(each) > 1 else None)
        for each in sorted(map(line, bones))
    ]


def _clips(model: Model, whole: Model | None) -> list[ListedClip]:
    merged = [(n, clip) for n, clip in enumerate(whole.clips if whole else ()) if clip.file == model.name]
    clips = []
    for clip in model.clips:
        found = next((each for each in merged if each[1].name == clip.name), None)
        merged = [each for each in merged if each is not found]
        index, fault = (found[0], found[1].fault or None) if found else (None, None)
        clips.append(ListedClip(index, clip.name, round(float(np.ptp(clip_span(clip))), 3), fault))
    return clips


def _name(model: Model, node: int) -> str:
    return model.nodes[node].name or f"#{node}"
