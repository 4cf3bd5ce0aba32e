"""A beast while it is put together: its trunk, head and limbs, each with its bones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from ..kit.figure import Figure, Skin, bending, mixed
from ..kit.forms import Form, limb
from ..kit.paint import Paints
from ..kit.skeleton import Skeleton
from ..kit.space import Array, Point, ease, spline
from .part import Fade, Part, Patches

Gait = Literal["trot", "bound", "stride", "waddle", "scuttle", "slither", "swim", "fly"]
Blow = Literal["bite", "butt", "maul", "sting"]


@dataclass
class Beast:
    paints: Paints
    gait: Gait = "trot"
    blow: Blow = "bite"
    figure: Figure = field(default_factory=lambda: Figure(Skeleton()))
    legs: list[str] = field(default_factory=list)
    """From front to back. Each has a Thigh, a Calf and a Foot on either side."""
    has_full_hands: bool = False

    @property
    def bones(self) -> Skeleton:
        return self.figure.skeleton

    def part(self, skin: Skin | str, *, is_paired: bool | None = None) -> Part:
        """With no clay yet, in the beast's own space."""
        nothing = Form(lambda points: np.ones(len(points)))
        return Part(self.figure, self.paints, nothing, skin, is_paired=is_paired)

    def trunk(
        self,
        torso: Form,
        hips: Point,
        chest: Point,
        coat: str,
        patches: Patches = (),
        *,
        neck: Sequence[Point] = (),
        tail: Sequence[Point] = (),
        fade: Fade | None = None,
        triangles: int = 900,
    ) -> Part:
        """A neck or a thick tail is of one piece with it. Their knots are x, y, z and a radius."""
        self.bones.pivot(None, "Root", (0, 0, 0))
        middle = np.add(hips, chest) / 2
        self.bones.chain("Root", ["Hips", "Chest"], [hips, middle, chest])
        self.bones.pivot("Chest", "Neck", neck[0][:3] if neck else chest)
        skin, form = bending(self.bones, ["Hips", "Chest"], 0.7), torso
        if neck:
            skin, form = _grown_from(skin, torso, "Neck", limb(*neck)), form.blend(limb(*neck), 0.45)
        if tail:
            skin = _grown_from(skin, torso, self.tail_skin(tail), limb(*tail))
            form = form.blend(limb(*tail), 0.4)
        return self.part(skin).about(middle).clay(form, coat, triangles, patches, fade)

    def head(
        self,
        centre: Point,
        size: float,
        form: Form,
        coat: str,
        patches: Patches = (),
        *,
        pitch: float = 0,
        triangles: int = 1000,
    ) -> Part:
        """The form is drawn round the origin, with a skull of radius 1."""
        self.bones.pivot("Neck", "Head", np.add(centre, (0, -0.25 * size, -0.45 * size)))
        place = replace(self.part("Head"), origin=centre, size=size, turn=(pitch, 0, 0))
        return place.clay(form, coat, triangles, patches)

    def tail_skin(self, knots: Sequence[Point]) -> Skin:
        """Adds the tail's bones."""
        names = [f"Tail{number}" for number in range(1, min(len(knots), 4))]
        self.bones.chain("Hips", names, list(spline(knots, np.linspace(0, 1, len(names) + 1))[:, :3]))
        return along(knots, names)

    def tail(self, knots: Sequence[Point], colour: str, patches: Patches = (), triangles: int = 380) -> Part:
        part = self.part(self.tail_skin(knots)).alone()
        if patches or max(knot[3] for knot in knots) > 0.2:
            return part.clay(limb(*knots), colour, triangles, patches)
        part.tube(knots, colour)
        return replace(part, form=limb(*knots))

    def leg(self, name: str, parent: str, hip: Point, knee: Point, ankle: Point) -> Part:
        """Adds the bones of a pair of legs, and gives the part on which to draw the right one."""
        names = [f"R_{name}{bone}" for bone in ("Thigh", "Calf", "Foot")]
        self.bones.chain(parent, names, [hip, knee, ankle, np.add(ankle, (0, 0.3, -0.1))])
        self.legs.append(name)
        skin = mixed(
            bending(self.bones, names[:2], 0.3),
            names[2],
            lambda points: ease(points[:, 2], ankle[2] + 0.25, ankle[2] - 0.05),
        )
        return self.part(skin, is_paired=True)

    def arm(self, shoulder: Point, elbow: Point, hand: Point, kind: str = "Arm") -> Part:
        """Likewise for arms, or for another `kind` of limb: a Wing, a Fin or a HindFin."""
        names = [f"R_{kind}", f"R_{kind}End"]
        self.bones.chain("Hips" if "Hind" in kind else "Chest", names, [shoulder[:3], elbow[:3], hand[:3]])
        return self.part(bending(self.bones, names, 0.3), is_paired=True)


def _grown_from(skin: Skin, torso: Form, own: Skin | str, growth: Form) -> Skin:
    return mixed(skin, own, lambda points: ease(torso.distance(points) - growth.distance(points), -0.3, 0.5))


def along(knots: Sequence[Point], names: Sequence[str]) -> Skin:
    """By the nearest place on the curve, which may bend back on itself."""
    places = np.linspace(0, 1, 60)
    stations = spline(knots, places)

    def skin(points: Array) -> dict[str, Array]:
        gaps = np.linalg.norm(points[:, None] - stations[:, :3], axis=2) - stations[:, 3]
        nearness = np.exp((gaps.min(axis=1, keepdims=True) - gaps) * 14)
        place = (nearness @ places / nearness.sum(axis=1) * len(names) - 0.5).clip(0, len(names) - 1)
        return {name: np.maximum(1 - np.abs(place - index), 0) for index, name in enumerate(names)}

    return skin
