"""python -m source_assets.workshop.props OUT_DIR [KIND…] writes OUT_DIR/<kind>/<id>.webp."""

import argparse
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from pipeline.games.bestia.art.pictures import prop_picture, scenery_picture
from pipeline.gltf.model import Mesh, Model, Node, Primitive
from pipeline.gltf.portrait import Camera

from ..kit.shells import Shell, joined
from . import biomes, branches, buildings, people, resources, scenery
from .parts import Parts

KINDS: dict[str, tuple[Mapping[str, Callable[[], Parts]], Callable[[Model], bytes]]] = {
    "biomes": (biomes.BIOMES, partial(prop_picture, camera=Camera(-12, 27, 9, 0.97))),
    "branches": (branches.BRANCHES, partial(prop_picture, camera=Camera(-18, 14, fill=0.9))),
    "buildings": (buildings.BUILDINGS, partial(prop_picture, camera=Camera(-22, 19, 8, 0.96), side=512)),
    "people": (people.OTHERS, partial(prop_picture, camera=Camera(-14, 7, 8, 0.96))),
    "resources": (resources.RESOURCES, partial(prop_picture, camera=Camera(-26, 20, fill=0.94))),
    "scenery": (scenery.SCENERY, partial(scenery_picture, frame=scenery.FRAME, foot=scenery.FOOT)),
    "trades": (people.TRADES, partial(prop_picture, camera=Camera(-14, 7, 8, 0.96))),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m source_assets.workshop.props")
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("kinds", nargs="*", help=f"any of {', '.join(KINDS)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.kinds) - set(KINDS):
        parser.error(f"there is no kind called {min(unknown)}; choose from {', '.join(KINDS)}")
    for kind in arguments.kinds or KINDS:
        makers, shoot = KINDS[kind]
        (folder := arguments.out_dir / kind).mkdir(parents=True, exist_ok=True)
        for name, make in makers.items():
            (folder / f"{name}.webp").write_bytes(shoot(_as_model(name, joined(make()))))


def _as_model(name: str, shell: Shell) -> Model:
    y_up = [0, 2, 1]
    attributes = {
        "POSITION": shell.points[:, y_up],
        "NORMAL": shell.normals[:, y_up],
        "COLOR_0": shell.colours,
    }
    part = Primitive(
        {key: rows.astype(np.float32) for key, rows in attributes.items()},
        shell.triangles[:, ::-1].astype(np.uint32),
    )
    return Model(name=name, nodes=(Node(mesh=0),), meshes=(Mesh(name, (part,)),))


if __name__ == "__main__":
    main()
