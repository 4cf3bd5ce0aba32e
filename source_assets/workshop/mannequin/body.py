"""A stick for each bone that a clip moves."""

from ..kit.figure import Figure
from ..kit.paint import Paints
from ..kit.shells import stroke
from ..kit.skeleton import biped

ARM = ((0.55, 0, 3.75), (0.62, -0.05, 3.0), (0.64, 0.05, 2.3), (0.64, 0.1, 1.9))
LEG = ((0.28, 0, 2.3), (0.29, 0.08, 1.27), (0.3, 0, 0.25), (0.3, 0.35, 0.1), (0.3, 0.6, 0.08))
TRUNK = ("Pelvis", "Waist", "Spine01", "Spine02", "Head")
LIMBS = ("R_Upperarm", "R_Forearm", "R_Hand", "R_Thigh", "R_Calf", "R_Foot")


def model(paints: Paints) -> Figure:
    figure = Figure(biped((0, 0, 2.4), (0, 0, 4.1), ARM, LEG))
    for name in (*TRUNK, *LIMBS):
        bone, radius = figure.skeleton[name], 0.35 if name in TRUNK else 0.12
        stick = stroke([(*bone.head, radius), (*bone.tail, radius)], paints["bolt_trim"], 2, 4)
        (figure.add if name in TRUNK else figure.add_pair)(name, stick)
    return figure
