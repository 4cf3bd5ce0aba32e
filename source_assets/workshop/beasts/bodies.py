"""The bodies that species share: four-legged, upright, bird and many-legged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from ..kit.forms import ABOVE_GROUND, Form, ball, beyond, limb
from ..kit.space import RIGHT, Point, ease, spline
from .beast import Beast
from .part import Fade, Part, Patches, toward

Foot = Literal["paw", "claws", "hoof", "nails"]


def below(height: float) -> Form:
    return beyond((0, 0, height), (0, 0, -1))


def ahead_of(y: float, lean: float = 0) -> Form:
    return beyond((0, y, 0), (0, 1, lean))


def four_legged(
    beast: Beast,
    coat: str,
    hips: Point,
    chest: Point,
    patches: Patches = (),
    *,
    neck: Sequence[Point] = (),
    tail: Sequence[Point] = (),
    hump: Form | None = None,
    fade: Fade | None = None,
) -> Part:
    """The trunk. `hips` and `chest` are y, z and a radius."""
    rear, front = np.array([0, *hips]), np.array([0, *chest])
    middle = (rear + front) / 2
    torso = limb(rear, front).blend(ball(middle[:3], middle[3]), 0.25)
    torso = torso.blend(hump, 0.35) if hump else torso
    triangles = 1200 if neck or tail else 800
    return beast.trunk(
        torso, rear[:3], front[:3], coat, patches, neck=neck, tail=tail, fade=fade, triangles=triangles
    )


def four_legs(
    beast: Beast,
    coat: str,
    x: float,
    radii: Point,
    foot: Foot = "paw",
    patches: Patches = (),
    *,
    toes: str = "ivory",
    haunch: float = 0,
    hind_coat: str | None = None,
) -> list[Part]:
    """`radii` are those of a leg's top and of its ankle."""
    (_, hind_y, hind_z), (_, fore_y, fore_z) = beast.bones["Hips"].head, beast.bones["Chest"].tail
    fore_hip, hind_hip = (x, fore_y, fore_z - 0.2), (x, hind_y - 0.08, hind_z - 0.15)
    return [
        leg(beast, "Fore", coat, fore_hip, radii, foot, patches, toes=toes),
        leg(beast, "Hind", hind_coat or coat, hind_hip, radii, foot, patches, toes=toes, haunch=haunch),
    ]


def leg(
    beast: Beast,
    name: str,
    coat: str,
    hip: Point,
    radii: Point,
    foot: Foot = "paw",
    patches: Patches = (),
    *,
    toes: str = "ivory",
    haunch: float = 0,
    length: float = 1.3,
    splay: float = 0.06,
) -> Part:
    """A pair. `length` is a paw's, in radii of the ankle."""
    (x, y, z), (top, thin) = hip, radii
    is_fore, out = name == "Fore", x + splay
    ankle = (out, y, min(0.3, z * 0.35))
    knee = (out, y + (-0.11 if is_fore else 0.11) * z, (z + ankle[2]) / 2)
    part = beast.leg(name, "Chest" if is_fore else "Hips", hip, knee, ankle)
    form = limb((*hip, top), (out, y, knee[2], 0.3 * top + 0.7 * thin), (*ankle, thin))
    if haunch:
        form = form.blend(ball((x, y + 0.05, z - 0.05), (haunch * 0.72, haunch, haunch * 1.05)), 0.25)
    if foot in ("paw", "claws"):
        sole, size = np.array([out, y + thin * (length - 0.9), thin * 0.45]), (1.2, length, 0.85)
    else:
        sole, size = np.array([out, y + thin * 0.1, 0.08]), (1.2, 1.25, 1.3 if foot == "hoof" else 0.9)
    form = form.blend(ball(sole, np.multiply(size, thin)), 0.15).within(ABOVE_GROUND, 0.08)
    hoof = [(below(thin * 1.15), toes)] if foot == "hoof" else []
    part = part.clay(form, coat, 230, [*patches, *hoof])
    _toes(part.about(sole + np.array([0, thin * (size[1] - 1.2), 0.03])), foot, thin, toes)
    return part


def _toes(part: Part, foot: Foot, radius: float, colour: str) -> None:
    if foot == "paw" and radius > 0.2:
        for bearing in (-17, 17):
            part.streak([(bearing, -12), (bearing, 32)], 0.04, "cocoa")
    for bearing in (-36, 0, 36):
        if foot == "claws":
            part.spike(
                part.at(bearing, 4)[0], toward(bearing * 0.6, -12), radius * 0.5, radius * 0.26, colour
            )
        elif foot == "nails":
            part.spot(bearing * 1.15, 6, (radius * 0.3, radius * 0.3), colour)


def upright(
    beast: Beast,
    coat: str,
    hips: Point,
    chest: Point,
    patches: Patches = (),
    *,
    neck: Sequence[Point] = (),
    tail: Sequence[Point] = (),
    fade: Fade | None = None,
) -> Part:
    """A pear that goes on two legs. `hips` and `chest` are y, z and a radius."""
    beast.gait, beast.blow = "stride", "maul"
    return four_legged(beast, coat, hips, chest, patches, neck=neck, tail=tail, fade=fade)


def arms(beast: Beast, coat: str, knots: Sequence[Point], patches: Patches = ()) -> Part:
    """The knots are shoulder, elbow and hand, each with a radius."""
    form = limb(*knots).blend(ball(knots[2][:3], knots[2][3] * 1.2), 0.1)
    return beast.arm(knots[0], knots[1], knots[2]).clay(form, coat, 240, patches).about(knots[2][:3])


def bird(
    beast: Beast,
    coat: str,
    body: Form,
    centre: Point,
    patches: Patches = (),
    neck: Sequence[Point] = (),
    fade: Fade | None = None,
) -> Part:
    beast.gait, beast.blow = "waddle", "bite"
    hips, chest = np.add(centre, (0, -0.1, -0.3)), np.add(centre, (0, 0.25, 0.6))
    return beast.trunk(body, hips, chest, coat, patches, neck=neck, fade=fade, triangles=1100)


def bird_legs(beast: Beast, colour: str, hip: Point, radius: float = 0.11, *, webbed: bool = False) -> Part:
    x, y, z = hip
    knee, ankle = (x, y - 0.14 * z, z * 0.55), (x, y, 0.14)
    part = beast.leg("Hind", "Hips", hip, knee, ankle)
    part.tube([(*hip, radius * 1.3), (*knee, radius * 1.1), (*ankle, radius)], colour)
    foot = part.on_bone("R_HindFoot")
    for bearing in (-20, 12, 44):
        tip = ankle + toward(bearing, -2) * (0.42 + radius * 1.6)
        foot.tube([(*ankle, radius), (*tip, radius * 0.9)], colour, 6)
    if webbed:
        foot.leaf(ankle, ankle + toward(12, -3) * 0.68, 0.72, colour, (0, 0, 1), thick=0.22, point=-2)
    return part


def folded_wings(
    beast: Beast, shoulder: Point, tip: Point, width: float, coat: str, feathers: str | None = None
) -> Part:
    root, way = np.array(shoulder), np.subtract(tip, shoulder)
    part = beast.arm(root, root + way / 2, tip, "Wing").on_bone("R_Wing")
    part.leaf(root, root + way * (0.8 if feathers else 1), width, coat, RIGHT, thick=0.42, point=0.45)
    for drop, reach in ((0.2, 1.08), (-0.1, 1), (-0.36, 0.84)) if feathers else ():
        end = root + way * reach + (0, 0, drop * width)
        part.leaf(root + way * 0.25, end, width * 0.45, feathers or coat, RIGHT, point=0.2)
    return part


def spread_wings(
    beast: Beast, edge: Sequence[Point], length: float, colours: Sequence[str], point: float = 0.1
) -> None:
    """`edge` is shoulder, wrist and tip. The colours are of the coverts, the quills and the quills' ends."""
    part = beast.arm(edge[0], edge[1], edge[2], "Wing")
    part.tube([(*knot, radius) for knot, radius in zip(edge, (0.3, 0.24, 0.13), strict=True)], colours[0])
    for share in np.linspace(0.12, 1, 7):
        root, angle = spline(edge, share), np.radians(-80 + 135 * share**1.3)
        way = np.array([np.cos(angle), -0.15, np.sin(angle)]) * length * (0.65 + 0.4 * share)
        part.leaf(root, root + way, 0.62, colours[1], point=point, thick=0.25, end=(colours[2], 0.3))
        part.leaf(root, root + way * 0.55, 0.5, colours[0], point=0, thick=0.65)


def tail_fan(beast: Beast, root: Point, tips: Sequence[Point], width: float, colours: Sequence[str]) -> Part:
    part = beast.part(beast.tail_skin([(*root, 0.1), (*tips[0], 0.1)]))
    for index, tip in enumerate(tips):
        colour = colours[index % len(colours)]
        part.leaf(root, tip, width, colour, (0, -0.4, -1), thick=0.6, point=-0.3)
    return part


def jointed_legs(beast: Beast, colour: str, hips: Sequence[Point], reach: float, radius: float) -> None:
    """A crab's or a scorpion's, fanning out from front to back."""
    beast.gait = "scuttle"
    for number, (hip, bearing) in enumerate(zip(hips, np.linspace(72, 128, len(hips)), strict=True), 1):
        way = toward(bearing, 0) * reach
        knee, tip = hip + way * 0.65 + (0, 0, 0.22), (hip + way) * (1, 1, 0) + (0, 0, radius * 0.45)
        part = beast.leg(f"Leg{number}", "Hips", hip, knee, tip)
        part.on_bone(f"R_Leg{number}Thigh").tube([(*hip, radius * 0.9), (*knee, radius)], colour)
        shin = [(*knee, radius * 1.1), (*((knee + tip) / 2 + way * 0.1), radius), (*tip, radius * 0.45)]
        part.on_bone(f"R_Leg{number}Calf").tube(shin, colour, 6)


def pincers(beast: Beast, colours: Sequence[str], arm: Sequence[Point], way: Point, size: float) -> None:
    """`arm` is shoulder, elbow and wrist. The colours are of the shell and of the tips."""
    part = beast.arm(arm[0], arm[1], arm[2])
    part.tube([(*joint, 0.2) for joint in arm], colours[0])
    claw = (
        ball((0, 0, 0.45), (0.62, 0.45, 0.6))
        .blend(limb((0.28, 0, 0.6, 0.4), (0.6, 0, 1.25, 0.3), (0.28, 0, 1.85, 0.07)), 0.12)
        .blend(limb((-0.3, 0, 0.6, 0.28), (-0.68, 0, 1.05, 0.2), (-0.52, 0, 1.55, 0.06)), 0.12)
    )
    hand = replace(part.on_bone("R_ArmEnd"), origin=arm[2], size=size, turn=way)
    hand.clay(claw, colours[0], 480, fade=(colours[1], lambda points: ease(points[:, 2], 0.9, 1.7)))


def ridge(part: Part, path: Sequence[Point], heights: Point, colour: str, x: float = 0) -> None:
    """A row of plates along the back, above a curve within the body."""
    for place, height in zip(np.linspace(0, 1, len(heights)), heights, strict=True):
        core = spline(path, place)[:3]
        onward = spline(path, min(place + 0.02, 1))[:3] - spline(path, max(place - 0.02, 0))[:3]
        outward = np.cross(onward * (0, 1, 1), RIGHT)
        outward = outward / np.linalg.norm(outward)
        root = part.about(core).exits((outward + RIGHT * x)[None])[0]
        ends = root - outward * height * 0.5, root + outward * height
        (part if x else part.alone()).leaf(*ends, height * 1.15, colour, RIGHT, thick=0.5, point=0.75)
