"""Tells which delivered clip is which, where Tripo numbers them in place of naming them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.gltf.read import read_model
from pipeline.rig.selectors import selector_for
from pipeline.support.errors import InputError
from pipeline.tripo.steps import CLIPS

_NUMBERED = re.compile(r"(?:.*\|)?NlaTrack(?:\.(\d+))?|")


def clips_by_order(files: Sequence[Path], requested: Sequence[str]) -> dict[str, str]:
    """A selector for each role; none if the clips have real names, or are not one for each request."""
    try:
        models = [read_model(file) for file in files]
    except InputError:
        return {}  # Ingest reports it.
    clips = tuple(clip for model in models for clip in model.clips)
    names = [file.name for file in files]
    places = {
        index: (names.index(clip.file), int(match[1] or 0))
        for index, clip in enumerate(clips)
        if (match := _NUMBERED.fullmatch(clip.name))
    }
    if not len(places) == len(clips) == len(requested):
        return {}
    merged = replace(models[0], clips=clips)
    presets = [preset.rpartition(":")[2] for preset in requested]
    return {
        CLIPS[preset]: selector_for(merged, index, None)
        for preset, index in zip(presets, sorted(places, key=places.__getitem__), strict=True)
        if preset in CLIPS
    }
