"""Birds, from the hen to the phoenix."""

from ...kit.forms import ball, beyond, limb
from ...kit.space import RIGHT, ease
from ..beast import Beast
from ..bodies import ahead_of, below, bird, bird_legs, folded_wings, spread_wings, tail_fan
from ..faces import SKULL, beak, eyes
from ..part import Part, toward


def hen(beast: Beast) -> None:
    body = ball((0, -0.1, 1.55), (1.0, 1.2, 0.95)).blend(
        limb((0, 0.35, 1.8, 0.75), (0, 0.55, 2.6, 0.55)), 0.3
    )
    bird(beast, "white", body.blend(ball((0, -1.0, 1.95), 0.5), 0.4), (0, 0, 1.55))
    bird_legs(beast, "amber", (0.4, 0, 0.9))
    folded_wings(beast, (0.92, 0.5, 1.8), (1.05, -1.0, 1.55), 0.95, "sand", "caramel")
    tail_fan(
        beast,
        (0, -0.95, 1.9),
        [(0, -1.6, 3.4), (0.25, -2.15, 3.0), (0, -2.4, 2.4)],
        0.65,
        ("caramel", "rust"),
    )
    head = beast.head((0, 0.6, 2.95), 0.76, SKULL, "white", triangles=600)
    eyes(head, 38, 12, 0.32, "amber")
    _short_beak(head, "amber", 0.7)
    for elevation, reach in ((52, 1.5), (80, 1.75), (108, 1.7), (134, 1.45)):
        head.leaf(
            toward(0, elevation) * 0.6,
            toward(0, elevation) * reach,
            0.58,
            "red",
            RIGHT,
            thick=0.6,
            point=-0.6,
        )
    head.leaf((0.1, 0.85, -0.35), (0.16, 1.0, -1.15), 0.36, "red", thick=0.9, point=-0.7)


def duck(beast: Beast) -> None:
    body = ball((0, -0.2, 1.25), (0.95, 1.35, 0.8)).blend(
        limb((0, -1.0, 1.35, 0.5), (0, -1.75, 1.85, 0.12)), 0.3
    )
    coat = [
        (ahead_of(0.85, 0.3), "chestnut"),
        (ahead_of(-1.25).inverted(), "black"),
        (ball((0, 0.7, 2.6), 0.72), "white"),
    ]
    bird(beast, "silver", body, (0, -0.1, 1.25), coat, [(0, 0.55, 1.5, 0.55), (0, 0.7, 2.3, 0.4)])
    bird_legs(beast, "orange", (0.42, -0.05, 0.7), webbed=True)
    folded_wings(beast, (0.85, 0.4, 1.45), (0.85, -1.25, 1.55), 0.8, "taupe", "blue")
    tail_fan(beast, (0, -1.4, 1.5), [(0, -2.15, 2.1), (0.35, -2.05, 1.85)], 0.4, ("white",))
    head = beast.head((0, 0.8, 2.85), 0.78, SKULL, "emerald", triangles=600)
    eyes(head, 38, 15, 0.32)
    upper = ball((0, 1.35, -0.27), (0.52, 0.65, 0.14), (6, 0, 0)).blend(
        ball((0, 0.8, -0.15), (0.42, 0.4, 0.27)), 0.25
    )
    beak(head, upper, ball((0, 1.15, -0.47), (0.42, 0.65, 0.12)), "yellow")


def toucan(beast: Beast) -> None:
    body = limb((0, -0.35, 1.35, 0.72), (0, 0.05, 2.0, 0.75))
    bird(beast, "black", body, (0, -0.2, 1.5), [(ball((0, 0.65, 2.3), (0.66, 0.7, 0.8)), "lemon")])
    bird_legs(beast, "sky", (0.35, -0.15, 0.85))
    folded_wings(beast, (0.68, 0.15, 2.15), (0.75, -1.05, 1.1), 0.85, "black", "navy")
    tail_fan(beast, (0, -0.7, 1.1), [(0, -2.0, 0.55), (0.3, -1.75, 0.5)], 0.5, ("black", "red"))
    head = beast.head(
        (0, 0.15, 2.95),
        0.8,
        SKULL,
        "black",
        [(ball((0, 0.6, -0.3), (1.2, 0.8, 0.95)), "lemon")],
        triangles=700,
    )
    head.spot(52, 14, 0.42, "sky")
    eyes(head, 52, 14, 0.29, "blue")
    bill = ball((0, 1.55, -0.2), (0.44, 1.5, 0.78)).blend(
        limb((0, 2.5, -0.05, 0.28), (0, 3.05, -0.45, 0.07)), 0.2
    )
    gape = below(-0.2).lifted(lambda p: -0.4 * ease(p[:, 1], 2.5, 3.1))
    paint = [(ahead_of(1.35).inverted(), "lime"), (ahead_of(2.4, 0.2), "red")]
    beak(
        head,
        bill.carve(gape, 0.08),
        ball((0, 1.45, -0.22), (0.38, 1.35, 0.42)).within(below(-0.2), 0.08),
        "orange",
        paint,
    )


def puffin(beast: Beast) -> None:
    body = ball((0, -0.1, 1.45), (0.92, 1.0, 1.0))
    bird(beast, "black", body, (0, 0, 1.4), [(ball((0, 0.55, 1.2), (0.85, 0.85, 0.85)), "white")])
    bird_legs(beast, "coral", (0.4, 0, 0.7), webbed=True)
    folded_wings(beast, (0.8, 0.1, 1.95), (1.25, -1.15, 1.3), 0.8, "black", "charcoal")
    tail_fan(beast, (0, -0.8, 1.1), [(0, -1.65, 1.1), (0.3, -1.5, 1.05)], 0.42, ("black",))
    head = beast.head(
        (0, 0.25, 2.75),
        0.9,
        SKULL,
        "black",
        [(ball((0.62, 0.45, -0.05), (0.62, 0.78, 0.66)).paired(), "white")],
        triangles=700,
    )
    eyes(head, 46, 10, 0.27, "coral")
    bill = ball((0, 0.75, -0.2), (0.32, 1.1, 0.72)).within(beyond((0, 1.9, -0.25), (0, -0.7, -1)), 0.3)
    paint = [(ahead_of(1.22).inverted(), "yellow"), (ahead_of(1.08).inverted(), "slate")]
    beak(head, bill.carve(below(-0.27), 0.06), bill.within(below(-0.27), 0.06), "coral", paint)


def penguin(beast: Beast) -> None:
    body = ball((0, 0, 1.45), (1.12, 1.05, 1.3)).blend(ball((0, 0.05, 2.5), 0.78), 0.5)
    bib = ball((0, 0.7, 1.55), (0.92, 0.85, 1.4))
    bird(beast, "navy", body, (0, 0, 1.4), [(bib, "white")])
    bird_legs(beast, "amber", (0.48, 0.3, 0.55), 0.14, webbed=True)
    wing = beast.arm((0.8, 0, 2.5), (1.3, 0, 1.9), (1.8, 0, 1.3), "Wing").on_bone("R_Wing")
    wing.leaf((0.72, 0, 2.6), (1.85, -0.1, 1.15), 0.7, "navy", (1, 0.7, 0.6), point=0.3)
    tail_fan(beast, (0, -0.7, 0.6), [(0, -1.55, 0.25)], 0.6, ("navy",))
    face = ball((0.36, 0.75, 0), (0.48, 0.6, 0.58)).paired().blend(ball((0, 0.7, -0.6), (0.7, 0.6, 0.5)))
    head = beast.head((0, 0.12, 3.2), 0.86, SKULL, "navy", [(face, "white")], triangles=700)
    head.spot(82, -22, (0.22, 0.36), "yellow")
    eyes(head, 27, 8, 0.27, "blue")
    _short_beak(head, "orange", 0.65)
    for tip in ((1.45, -0.1, 1.0), (1.55, -0.2, 0.55)):
        head.leaf((0.3, 0.7, 0.55), tip, 0.26, "yellow", point=0.8, thick=0.7)


def eagle(beast: Beast) -> None:
    bird(beast, "umber", limb((0, -0.25, 1.4, 0.72), (0, 0.1, 2.05, 0.82)), (0, -0.1, 1.55))
    beast.gait = "fly"
    legs = bird_legs(beast, "yellow", (0.42, -0.05, 1.0), 0.14)
    legs.leaf((0.42, -0.05, 1.4), (0.44, -0.12, 0.4), 0.62, "umber", thick=1)
    spread_wings(
        beast, [(0.6, -0.2, 2.2), (1.4, -0.3, 2.85), (2.0, -0.3, 3.3)], 1.35, ("brown", "umber", "cocoa")
    )
    tail_fan(beast, (0, -0.65, 1.1), [(0, -1.9, 0.5), (0.5, -1.75, 0.5)], 0.55, ("white",))
    head = beast.head((0, 0.3, 3.1), 0.8, SKULL, "white", triangles=600)
    for bearing in range(0, 181, 36):
        head.leaf(
            toward(bearing, -15) * 0.65,
            toward(bearing, -52) * 1.6,
            0.62,
            "white",
            toward(bearing, 20),
            thick=0.5,
            point=0.7,
        )
    eyes(head, 37, 13, 0.3, "amber", brow="slate", frown=22)
    _hooked_beak(head, "yellow")


def ostrich(beast: Beast) -> None:
    body = ball((0, -0.3, 2.3), (0.98, 1.2, 0.85))
    neck = [(0, 0.5, 2.55, 0.3), (0, 0.85, 3.2, 0.21), (0, 0.75, 4.3, 0.19)]
    trunk = bird(
        beast, "black", body, (0, -0.2, 2.3), [(ball((0, 1.0, 3.9), (0.6, 0.6, 1.15)), "pink")], neck
    )
    beast.gait = "stride"
    for bearing in range(0, 181, 60):
        trunk.bead(toward(bearing, 0) * 0.25 + (0, 0.7, 2.9), 0.21, "white", 8)
    bird_legs(beast, "pink", (0.42, -0.2, 1.95), 0.14)
    folded_wings(beast, (0.85, 0.4, 2.55), (1.05, -1.1, 2.25), 0.95, "black", "white")
    tail_fan(beast, (0, -1.15, 2.5), [(0, -1.85, 3.5), (0.35, -2.1, 3.05), (0, -2.25, 2.6)], 0.6, ("white",))
    head = beast.head((0, 0.85, 4.55), 0.58, SKULL, "pink", triangles=500)
    eyes(head, 38, 18, 0.42, brow="black", frown=-8)
    beak(head, ball((0, 1.1, -0.25), (0.5, 0.75, 0.2)), ball((0, 1.0, -0.48), (0.42, 0.68, 0.14)), "amber")
    for y in (0.3, -0.3):
        head.leaf((0, 0, 0.7), (0, y, 1.5), 0.26, "charcoal", thick=1)


def phoenix(beast: Beast) -> None:
    glow = ("yellow", lambda p: ease(p[:, 1], 0.1, 0.85))
    bird(
        beast,
        "red",
        limb((0, -0.2, 1.5, 0.6), (0, 0.15, 2.05, 0.7)),
        (0, -0.05, 1.6),
        neck=[(0, 0.2, 2.3, 0.45), (0, 0.35, 3.1, 0.35)],
        fade=glow,
    )
    beast.gait = "fly"
    bird_legs(beast, "amber", (0.35, -0.05, 1.15), 0.1)
    spread_wings(
        beast, [(0.5, -0.15, 2.25), (1.5, -0.1, 2.6), (2.2, 0, 3.35)], 1.6, ("red", "orange", "yellow"), 0.8
    )
    plume = [(0, -0.6, 1.3, 0.1), (0, -1.5, 0.7, 0.1), (0, -2.4, 0.9, 0.1)]
    tail = beast.part(beast.tail_skin(plume))
    for x, y, z in ((0, -2.7, 1.3), (0.9, -2.2, 0.7), (1.3, -1.3, 0.4)):
        tail.tube(
            [(x / 8, -0.6, 1.3, 0.17), (x * 0.5, y * 0.6, z * 0.35 + 0.3, 0.13), (x, y, z, 0.1)], "red", 6
        )
        tail.leaf(
            (x * 0.9, y * 0.92, z - 0.15),
            (x * 1.35, y * 1.2, z + 0.85),
            0.62,
            "orange",
            (1, 0.6, 0),
            point=0.9,
            thick=0.5,
            end=("yellow", 0.5),
        )
    head = beast.head(
        (0, 0.55, 3.5), 0.8, SKULL, "red", [(ball((0, 0.8, -0.3), (0.95, 0.7, 0.85)), "amber")], triangles=600
    )
    eyes(head, 37, 13, 0.33, "teal")
    _short_beak(head, "yellow", 0.75)
    for elevation, reach in ((72, 2.0), (100, 2.5), (128, 2.2), (155, 1.8)):
        head.leaf(
            toward(0, elevation) * 0.6,
            toward(0, elevation) * reach,
            0.7,
            "amber",
            RIGHT,
            thick=0.6,
            point=0.9,
            end=("yellow", 0.5),
        )


def _short_beak(head: Part, colour: str, length: float) -> None:
    upper = limb((0, 0.8, -0.12, 0.28), (0, 0.85 + length, -0.25, 0.07))
    beak(head, upper, limb((0, 0.75, -0.32, 0.2), (0, 0.7 + length, -0.42, 0.06)), colour)


def _hooked_beak(head: Part, colour: str) -> None:
    upper = limb((0, 0.75, -0.1, 0.38), (0, 1.35, -0.12, 0.29), (0, 1.6, -0.62, 0.06))
    beak(head, upper, limb((0, 0.7, -0.42, 0.24), (0, 1.25, -0.52, 0.1)), colour)
