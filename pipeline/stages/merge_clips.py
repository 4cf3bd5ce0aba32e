"""Gathers the clips of several files on the one that has the character."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from pipeline.gltf.model import Clip, Model
from pipeline.rig.bone_map import map_bones
from pipeline.rig.names import listed
from pipeline.rig.plans import Plan
from pipeline.rig.same_rig import TrackCopier, match_nodes
from pipeline.rig.selectors import title
from pipeline.rig.standing import Standing, stand
from pipeline.rig.transfer import transfer
from pipeline.support.findings import Notes


def merge_clips(
    base: Model, models: Sequence[Model], plan: Plan | None, facing: float | None, notes: Notes
) -> Model:
    """`models` has every file, the body's too. `plan` and `facing` are the body's, if stated.

    Clips are numbered in the order of the files, but those that name none of the body's bones come last:
    a character.toml may hold an index from when they were not counted.
    """
    standing = cache(lambda: stand(base, plan, facing))
    clips: list[Clip] = []
    last: list[Clip] = []
    for model in models:
        if model.name == base.name:
            clips += base.clips
        elif model.clips:
            copier = TrackCopier(model, base, match_nodes(model, base))
            made = (
                [_copied(clip, copier, notes) for clip in model.clips]
                if copier.is_same_rig()
                else _retargeted(model, base, standing, copier.twins, notes)
            )
            for clip, own in zip(model.clips, made, strict=True):
                (clips if any(track.node in copier.twins for track in clip.tracks) else last).append(own)
    return replace(base, clips=(*clips, *last))


def _copied(clip: Clip, copier: TrackCopier, notes: Notes) -> Clip:
    model, base, twins = copier.source, copier.base, copier.twins
    tracks = tuple(copier.convert(track) for track in clip.tracks if track.node in twins)
    lost = sorted({model.nodes[t.node].name or f"#{t.node}" for t in clip.tracks if t.node not in twins})
    if not lost:
        return replace(clip, tracks=tracks)
    outcome = "Those tracks were left out." if tracks else "No track is left, so the clip is not used."
    text = f"In {model.name}, {title(clip)} moves bones that {base.name} lacks: {listed(lost, 40)}."
    notes.warn("unmatched-bones", f"{text} {outcome}")
    return replace(clip, tracks=tracks, fault="" if tracks else f"It moves no bone that {base.name} has.")


def _retargeted(
    model: Model, base: Model, standing: Callable[[], Standing], twins: dict[int, int], notes: Notes
) -> list[Clip]:
    source, target = stand(model), standing()
    bones = map_bones(source.skeleton, target.skeleton, twins)
    if bones is None:
        theirs, own = source.skeleton.plan, target.skeleton.plan
        fault = "Its skeleton cannot be mapped to the body's: "
        fault += "too few of their bones correspond." if theirs == own else f"it is {theirs}, not {own}."
        titles = listed([title(clip) for clip in model.clips])
        notes.warn(
            "clip-unmapped",
            f"No clip of {model.name} is used ({titles}). {fault}",
            advice="Bring clips that were made for a body of the same build.",
        )
        return [replace(clip, tracks=(), fault=fault) for clip in model.clips]
    how = "their names" if bones.by_name else "their places in the body"
    notes.decide(
        "retargeted",
        f"{model.name} has another skeleton, so its clips were fitted to the body's, "
        f"with {len(bones.links)} bones matched by {how}.",
    )
    return [transfer(clip, source, target, bones, base) for clip in model.clips]
