"""Which end of a body is its front."""

import numpy as np

from pipeline.gltf.model import Floats
from pipeline.rig.auto.anatomy import Anatomy
from pipeline.rig.auto.limbs import Limb, root_of
from pipeline.rig.auto.line import Line
from pipeline.rig.plans import Plan


def front_evidence(anatomy: Anatomy, plan: Plan, detail: Floats) -> float:
    """Positive if it faces +Z; each sign counts for about 1 at most. `detail` has a point a triangle."""
    return sum(_signs(anatomy, plan, detail))


def _signs(anatomy: Anatomy, plan: Plan, detail: Floats) -> list[float]:
    if plan == "blob":
        return [0.4 * _face(anatomy, detail, 0)]
    toes = float(np.mean([_toes(limb) for pair in anatomy.legs for limb in pair] or [0]))
    if plan == "biped":
        return [1.3 * toes, 0.7 * _face(anatomy, detail, 0.6), _lean(anatomy)]
    line = anatomy.longest_line if plan == "serpent" else anatomy.spine
    line = line if line.tip[2] > line.points[0, 2] else line.reversed()
    busier = _busier_end(anatomy, line, detail)
    if plan == "many-legged":
        roots = np.mean([root_of(pair)[2] for pair in anatomy.legs] or [anatomy.centre[2]])
        ahead = (roots - line.points[:, 2].mean()) / max(line.length, 1)
        return [_limited(10 * ahead), 0.6 * busier]
    return [
        toes * (plan not in ("serpent", "fish")),
        0.7 * busier,
        _thicker_end(line),
        0.5 * _higher_end(anatomy, line),
    ]


def _limited(value: float) -> float:
    return float(np.clip(value, -1, 1))


def _toes(leg: Limb) -> float:
    """A foot reaches further ahead of its shin than behind."""
    points, top = leg.solid.points[leg.flesh], leg.root[1]
    sole = points[points[:, 1] <= points[:, 1].min() + max(0.08 * top, 1.5), 2]
    shin = points[np.abs(points[:, 1] - max(0.27 * top, 3.5)) < 1, 2]
    if not len(shin):
        return 0.0
    return _limited(2.5 * (sole.max() + sole.min() - shin.max() - shin.min()) / (np.ptp(sole) + 2))


def _face(anatomy: Anatomy, detail: Floats, above: float) -> float:
    """Modellers spend their triangles on the face."""
    solid = anatomy.solid
    cells, drawn = (
        points[(points[:, 1] >= above * solid.height) & (np.abs(points[:, 0]) < 0.15 * solid.size), 2]
        for points in (solid.points, detail)
    )
    if not len(cells) or not len(drawn):
        return 0.0
    return _limited(2 * (drawn.mean() - cells.mean()) / (cells.std() + 1))


def _lean(anatomy: Anatomy) -> float:
    """A head is carried forward, and a tail low and behind."""
    points = anatomy.solid.points[anatomy.trunk_cells]
    middle = points[np.abs(points[:, 0]) < 0.15 * anatomy.solid.size]
    is_high = middle[:, 1] > 0.65 * anatomy.solid.height
    if is_high.all() or not is_high.any():
        return 0.0
    high, low = middle[is_high, 2], middle[~is_high, 2]
    return _limited(2 * (high.max() + high.min() - low.max() - low.min()) / anatomy.solid.height)


def _busier_end(anatomy: Anatomy, line: Line, detail: Floats) -> float:
    reach = 0.2 * min(line.length, anatomy.solid.size)
    back, front = (
        (np.linalg.norm(detail - line.at(place), axis=1) < reach).sum() + 5
        for place in (reach / 2, line.length - reach / 2)
    )
    return _limited(np.log(front / back))


def _thicker_end(line: Line) -> float:
    """A tail tapers for longer than a head does."""
    back, front = (
        line.between(a * line.length, b * line.length).depth.mean() for a, b in ((0, 0.25), (0.75, 1))
    )
    return _limited(1.5 * np.log(front / back))


def _higher_end(anatomy: Anatomy, line: Line) -> float:
    back, front = line.at_share([0.08, 0.92])[:, 1]
    return _limited(3 * (front - back) / max(anatomy.solid.height, 0.3 * line.length))
