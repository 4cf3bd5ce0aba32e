"""Chooses, among several files, the one whose mesh ships. The others give only their clips."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

import numpy as np

from pipeline.gltf.model import Floats, Model
from pipeline.gltf.pose import clip_span
from pipeline.rig.clip_names import is_about_clips
from pipeline.rig.meshes import shown_meshes, triangle_count
from pipeline.rig.names import listed
from pipeline.support.errors import InputError
from pipeline.support.findings import SETTING, ChoiceError, Finding, Notes

# The figures that Mixamo and the engines put in a download of clips.
_MANNEQUIN = re.compile(r"(alpha|beta)_(surface|joints)|\b[xy][ _]?bot\b|mann?equin", re.IGNORECASE)
_SHORTEST_CLIP = 0.1
_SAME_SHAPE = 0.01


def choose_body(models: Sequence[Model], stated: str | None, selectors: Sequence[str], notes: Notes) -> Model:
    """`selectors` are the clips that the artist stated, which may name files."""
    candidates = [model for model in models if model.meshes]
    if not candidates:
        raise InputError(
            listed([model.name for model in models]),
            "there is animation but no mesh.",
            "Add the file that has the character itself, or export again with the skin included.",
        )
    groups = _by_mesh(candidates)
    if stated is not None:
        body, reason = _named(candidates, stated), "as stated"
    elif len(groups) == 1:
        body, reason = max(candidates, key=_completeness), "and no file has another"
    else:
        group, reason = _likeliest(groups, selectors)
        body = max(group, key=_completeness)
    if len(models) > 1:
        notes.decide("body", f"The mesh is that of {body.name}, {reason}.", "body", body.name)
    others = [group[0].name for group in groups if body not in group]
    if others:
        text = (
            f"The mesh of {body.name} ships, {reason}. "
            f"The different mesh in {listed(others)} was left out, and only clips were taken from there."
        )
        if stated is None:
            notes.warn("body-chosen", text, "body", others[0])
        else:
            notes.decide("meshes", f"The different mesh in {listed(others)} was left out.")
    return body


def _named(candidates: Sequence[Model], stated: str) -> Model:
    path = PurePosixPath(stated.replace("\\", "/").casefold())
    names = [PurePosixPath(model.name.casefold()) for model in candidates]
    for texts, wanted in (
        ([model.name for model in candidates], stated),
        ([str(name) for name in names], str(path)),
        ([name.name for name in names], path.name),
        ([name.stem for name in names], path.name),
    ):
        if wanted in texts:
            return candidates[texts.index(wanted)]
    choices = listed([model.name for model in candidates], 100)
    cause = f"it is none of the files that have a rigged mesh: {choices}."
    raise ChoiceError(stated, Finding("no-such-body", cause, "body", advice=f"Give {SETTING} one of those."))


def _completeness(model: Model) -> tuple[bool, bool, bool]:
    return _is_skinned(model), _is_textured(model), bool(model.clips)


def _is_skinned(model: Model) -> bool:
    return any(model.nodes[node].skin is not None for node in shown_meshes(model))


def _is_textured(model: Model) -> bool:
    return any(image.data for image in model.images)


def _main_meshes(model: Model) -> list[int]:
    """Not the floor or the bone shapes that one export has and another lacks."""
    shown = list(shown_meshes(model))
    return [node for node in shown if model.nodes[node].skin is not None] or shown


def _by_mesh(models: Sequence[Model]) -> list[list[Model]]:
    groups: list[list[Model]] = []
    for model in models:
        group = next((group for group in groups if all(_same_mesh(model, other) for other in group)), None)
        if group is None:
            groups.append([model])
        else:
            group.append(model)
    return groups


def _same_mesh(a: Model, b: Model) -> bool:
    if triangle_count(a, _main_meshes(a)) != triangle_count(b, _main_meshes(b)):
        return False
    pictures = [{image.data for image in model.images if image.data} for model in (a, b)]
    if all(pictures) and pictures[0].isdisjoint(pictures[1]):
        return False
    return bool(np.abs(_shape(a) - _shape(b)).max() < _SAME_SHAPE)


def _shape(model: Model) -> Floats:
    """How its corners spread about their middle, which no unit, turn or order of vertices changes."""
    shown = shown_meshes(model)
    corners = np.concatenate(
        [
            part.attributes["POSITION"][part.triangles.ravel()]
            for node in _main_meshes(model)
            for part in model.meshes[shown[node]].primitives
        ]
    )
    reach = np.linalg.norm(corners - corners.mean(axis=0, dtype=float), axis=1)
    return np.asarray(np.quantile(reach, np.linspace(0, 1, 9)) / (reach.max() or 1))


def _likeliest(groups: list[list[Model]], selectors: Sequence[str]) -> tuple[list[Model], str]:
    """Whatever the order of the files."""
    most_joints = max(_joint_count(group[0]) for group in groups)
    signs = [_signs(group, selectors, most_joints) for group in groups]

    def rank(number: int) -> tuple[int, int, str]:
        first = min(groups[number], key=lambda model: model.name)
        return sum(signs[number].values()), triangle_count(first, _main_meshes(first)), first.name

    best, second = sorted(range(len(groups)), key=rank, reverse=True)[:2]
    reasons = [sign for sign in signs[best] if sign not in signs[second]]
    return groups[
        best
    ], f"as {' and '.join(reasons[:2])}" if reasons else "by a guess, as nothing tells them apart"


def _joint_count(model: Model) -> int:
    return len({joint for skin in model.skins for joint in skin.joints})


def _signs(group: list[Model], selectors: Sequence[str], most_joints: int) -> dict[str, int]:
    """What speaks for a mesh being the character, and how strongly."""

    def is_only_for_clips(model: Model) -> bool:
        return any(text.casefold().startswith(model.name.casefold()) for text in selectors)

    def has_clips(model: Model) -> bool:
        return any(np.ptp(clip_span(clip)) > _SHORTEST_CLIP for clip in model.clips)

    mesh_names = " ".join(group[0].nodes[node].name for node in shown_meshes(group[0]))
    signs = {
        ("it has a whole rig", 8): any(_is_skinned(m) and 5 * _joint_count(m) > most_joints for m in group),
        ("no clip was asked of it", 4): not all(map(is_only_for_clips, group)),
        ("it is no stock mannequin", 4): not _MANNEQUIN.search(mesh_names),
        ("it came without clips", 3): not all(map(has_clips, group)),
        ("its file is not named for clips", 2): not all(
            is_about_clips(PurePosixPath(model.name).stem) for model in group
        ),
        ("it is textured", 2): any(map(_is_textured, group)),
        ("several files repeat it", 1): len(group) > 1,
    }
    return dict(sign for sign, holds in signs.items() if holds)
