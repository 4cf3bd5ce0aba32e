"""Finding the poses, cross-fades included, in which a body reaches farthest across the ground."""

from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import combinations, product

import numpy as np

from pipeline.games.monster_block.polygons import compass
from pipeline.gltf.model import Floats
from pipeline.gltf.pose import Pose, blend, clip_span, sample
from pipeline.gltf.surface import Surface
from pipeline.gltf.transforms import length

_RAYS = compass(40).astype(np.float32)
_FADES = (0.2, 0.5, 0.8)
_TELLING_PHASES, _EXTREME_PHASES = 9, 4
_SCATTERED = 250
_ALONG = np.vstack([np.eye(3), -np.eye(3)])
_ACROSS = np.array(list(product((1, -1), repeat=3)))
_MOVES = (_ACROSS * 0.8, _ALONG * 0.8, _ACROSS * 0.4, _ALONG * 0.25)
"""A limb's reach peaks on a ridge that runs across phase and share, which moves along them would miss."""
_NEAR = 0.06
"""A mix that falls short of the best by less than this share may yet overtake it."""
_MOST_KEYS = 140
_BATCH = 256


def farthest_poses(outline: Surface) -> Pose:
    with ThreadPoolExecutor(2) as pool:
        search = _Search(outline, pool)
        search.cover()
        for moves in _MOVES:
            search.refine(moves)
    return search.poses(search.leaders())


class _Search:
    """A mix is a row (clip, other clip, phase, other phase, share of the other)."""

    def __init__(self, outline: Surface, pool: Executor) -> None:
        self.outline, self.pool = outline, pool
        self.frames = [_frames(outline, index) for index in range(len(outline.model.clips))]
        self.starts = np.cumsum([0, *map(len, self.frames)])
        self.all = Pose.joined(self.frames).map(lambda values: values.astype(np.float32))
        self.mixes = np.zeros((0, 5))
        self.reach = np.zeros((0, len(_RAYS)), np.float32)
        self.paths: list[Floats] = []

    def cover(self) -> None:
        """Each clip alone, then each two clips on a grid of phases, and scattered between its lines."""
        phases = [self._cover_alone(index) for index in range(len(self.frames))]
        # Multiples of these irrationals fill a cube evenly.
        scattered = np.outer(np.arange(1, _SCATTERED), [0.81917, 0.67104, 0.5497]) % 1
        for a, b in combinations(range(len(phases)), 2):
            grid = product(phases[a], phases[b], _FADES)
            self._visit(np.array([(a, b, *mix) for mix in (*grid, *scattered)]))

    def refine(self, moves: Floats) -> None:
        """Looks around the leading cross-fades."""
        seeds = self.leaders()
        seeds = seeds[seeds[:, 0] != seeds[:, 1]]
        mixes = (seeds[:, None] + np.pad(moves * [0.07, 0.07, 0.17], ((0, 0), (2, 0)))).reshape(-1, 5)
        mixes[:, 2:4] %= 1
        mixes[:, 4] = mixes[:, 4].clip(0, 1)
        self._visit(np.unique(mixes.round(6), axis=0))

    def leaders(self) -> Floats:
        """For each ray and each two clips, the mix that reaches farthest, if it is near the best of all."""
        kinds = self.mixes[:, 0] * len(self.frames) + self.mixes[:, 1]
        best = self.reach.max(axis=0)
        chosen: set[int] = set()
        for kind in np.unique(kinds):
            rows = np.flatnonzero(kinds == kind)
            near = self.reach[rows].max(axis=0) >= best - _NEAR * best.mean()
            chosen.update(rows[self.reach[rows].argmax(axis=0)][near].tolist())
        return np.asarray(self.mixes[sorted(chosen)])

    def poses(self, mixes: Floats) -> Pose:
        first, second = (self.all.frames(self._rows(mixes[:, side], mixes[:, side + 2])) for side in (0, 1))
        return blend(first, second, mixes[:, 4].astype(np.float32))

    def _rows(self, clips: Floats, phases: Floats) -> Floats:
        rows = np.zeros(len(clips), int)
        for index, path in enumerate(self.paths):
            own = clips == index
            rows[own] = self.starts[index] + np.abs(path - phases[own, None]).argmin(axis=1)
        return rows

    def _cover_alone(self, index: int) -> Floats:
        """Returns the phases to fade from.

        A phase counts movement and not time, so a quick blow gets its share.
        """
        points = self.outline.posed(self.frames[index])
        path = np.append(0, np.cumsum(length(np.diff(points, axis=0)).max(axis=1) + 1e-6))
        phases = path / path[-1]
        self.paths.append(phases)
        reach = _reach(points.swapaxes(1, 2)[:, ::2])
        self._record(np.outer(phases, [0, 0, 1, 1, 0]) + np.array([index, index, 0, 0, 0]), reach)
        count = int(np.clip(path[-1] / (0.2 * np.ptp(points[0, :, 1]) + 1e-9), 3, _TELLING_PHASES))
        standing_out = np.bincount(reach.argmax(axis=0), reach.max(axis=0) - np.median(reach, axis=0))
        return np.append(np.arange(count) / count, phases[np.argsort(-standing_out)[:_EXTREME_PHASES]])

    def _visit(self, mixes: Floats) -> None:
        if len(mixes):
            batches = np.array_split(mixes, len(mixes) // _BATCH + 1)
            self._record(mixes, np.vstack(list(self.pool.map(self._reach_of, batches))))

    def _reach_of(self, mixes: Floats) -> Floats:
        """Falls short only for a mix that is too far behind the best to lead."""
        points = self.outline.posed(self.poses(mixes)).swapaxes(1, 2)[:, ::2]
        best = self.reach.max(axis=0)
        most = _RAYS.clip(0) @ points.max(axis=0) + _RAYS.clip(None, 0) @ points.min(axis=0)
        telling = (most >= best[:, None] - 2 * _NEAR * best.mean()).any(axis=0)
        return _reach(points[:, :, telling] if telling.any() else points)

    def _record(self, mixes: Floats, reach: Floats) -> None:
        self.mixes, self.reach = np.vstack([self.mixes, mixes]), np.vstack([self.reach, reach])


def _reach(points: Floats) -> Floats:
    """From (frames, x and z, vertices) to (frames, rays), a few frames at a time to stay in the cache."""
    return np.vstack([(_RAYS @ points[start : start + 8]).max(axis=2) for start in range(0, len(points), 8)])


def _frames(outline: Surface, index: int) -> Pose:
    """A clip at its keys, where its motion changes course, and between them if they are few."""
    clip = outline.model.clips[index]
    keys = np.unique(np.concatenate([[0, clip_span(clip)[1]], *(track.times for track in clip.tracks)]))
    parts = int(np.clip(_MOST_KEYS // len(keys), 1, 6))
    times = np.interp(np.arange(parts * (len(keys) - 1) + 1) / parts, np.arange(len(keys)), keys)
    return sample(outline.model, clip, times)
