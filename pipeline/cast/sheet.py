"""A contact sheet: a shipped model's clips from the front, the side and above, beside another for scale."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pipeline.fonts.glyphs import TEXT_BOLD
from pipeline.gltf.model import Floats, Model
from pipeline.gltf.paint import Figure, Textures
from pipeline.gltf.pose import clip_span, sample
from pipeline.gltf.sketch import sketch
from pipeline.gltf.view import Window, view_axes
from pipeline.project.palette import Palette
from pipeline.rig.roles import CONTACT, ClipRole
from pipeline.stages.bake_static_mesh import bake_static_mesh

_SCALE_HEIGHT = 130
"""In pixels, of the taller of the two characters."""
_GAP, _CAPTION = 8, 22
_LOOP, _BLOW, _FALL = (0.0, 0.2, 0.4, 0.7), (0.0, CONTACT / 2, CONTACT, 0.6), (0.0, 0.3, 1.0, 0.55)
"""Shares of a clip. A loop's are uneven, or one of two strides would show the same pose twice."""


@dataclass(frozen=True, eq=False)
class _View:
    name: str
    toward_camera: Floats
    moments: tuple[int, ...]
    """Which of a clip's four moments it shows."""


_VIEWS = (
    _View("front", np.array([0.0, 0, 1]), (0, 2)),
    _View("side", np.array([-1.0, 0, 0]), (0, 1, 2, 3)),
    _View("above", np.array([-0.6, 0.75, 0.6]), (0, 2)),
)


def contact_sheet(
    model: Model, roles: tuple[ClipRole, ...], reference: tuple[str, Model], palette: Palette
) -> bytes:
    """A PNG, with a row for each clip. `reference` is a name and a shipped model."""
    moments = [
        np.multiply({"blow": _BLOW, "fall": _FALL}.get(role.kind, _LOOP), clip_span(clip)[1])
        for role, clip in zip(roles, model.clips, strict=True)
    ]
    textures = Textures(model)
    poses = [
        [Figure(bake_static_mesh(model, sample(model, clip, time)), textures) for time in times]
        for clip, times in zip(model.clips, moments, strict=True)
    ]
    other = Figure(bake_static_mesh(reference[1]))
    points = np.concatenate([pose.positions.T for row in poses for pose in row])
    top = max(float(points[:, 1].max()), float(other.positions[1].max()))
    beside = _window(other.positions.T, _VIEWS[0], top)
    windows = [_window(points, view, top) for view in _VIEWS]
    width = beside.pixels[0] + sum(w.pixels[0] * len(v.moments) for w, v in zip(windows, _VIEWS, strict=True))
    band = beside.pixels[1] + _CAPTION
    sheet = _Sheet((width + 2 * _GAP, band * len(roles) + _GAP), palette)
    for_scale = sketch(other, _VIEWS[0].toward_camera, beside)
    for row, role in enumerate(roles):
        sheet.start_row(row * band, band - _GAP)
        sheet.add(for_scale, reference[0], on_ground=True)
        for view, window in zip(_VIEWS, windows, strict=True):
            for moment in view.moments:
                when = "contact" if role.kind == "blow" and moment == 2 else f"{moments[row][moment]:.2f} s"
                caption = f"{role.name}, {view.name}" if moment == 0 else when
                picture = sketch(poses[row][moment], view.toward_camera, window)
                sheet.add(picture, caption, on_ground=not view.toward_camera[1])
    encoded = io.BytesIO()
    sheet.picture.save(encoded, "PNG")
    return encoded.getvalue()


def _window(points: Floats, view: _View, top: float) -> Window:
    """A level view has the ground one gap above its foot, and the same zoom as all others."""
    seen = points @ view_axes(view.toward_camera)[:2].T
    middle, (wide, tall) = (seen.min(axis=0) + seen.max(axis=0)) / 2, np.ptp(seen, axis=0)
    is_level = not view.toward_camera[1]
    zoom = _SCALE_HEIGHT / (top if is_level else max(top, tall))
    pixels = (int(np.clip(wide * zoom + 2 * _GAP, 84, 3 * _SCALE_HEIGHT)), _SCALE_HEIGHT + 2 * _GAP)
    return Window(pixels, (middle[0], -top / 2 if is_level else middle[1]), zoom)


class _Sheet:
    def __init__(self, size: tuple[int, int], palette: Palette) -> None:
        self.picture = Image.new("RGB", size, palette["ui"]["cream"])
        self._pen, self._colours = ImageDraw.Draw(self.picture), palette["ui"]
        self._font = ImageFont.truetype(TEXT_BOLD.file("latin"), 13)
        self._x = self._top = self._ground = 0

    def start_row(self, top: int, ground: int) -> None:
        self._x, self._top, self._ground = _GAP, top, top + ground

    def add(self, cell: Image.Image, caption: str, *, on_ground: bool) -> None:
        if on_ground:
            self._pen.line(
                (self._x, self._ground, self._x + cell.width, self._ground), self._colours["action"]
            )
        self.picture.paste(cell, (self._x, self._top + _CAPTION), cell)
        middle = (self._x + cell.width / 2, self._top + _CAPTION)
        self._pen.text(middle, caption, self._colours["ink"], self._font, anchor="ms")
        self._x += cell.width
