"""python -m source_assets.workshop.beasts OUT_DIR ID… writes OUT_DIR/<id>.glb, rigged and with its clips."""

import argparse
from pathlib import Path

from pipeline.gltf.write import write_glb

from ..kit.paint import read_paints
from .beast import Beast
from .species import SCRIPTS
from .writing import as_model


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m source_assets.workshop.beasts")
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("ids", nargs="+", choices=SCRIPTS)
    arguments = parser.parse_args()
    arguments.out_dir.mkdir(parents=True, exist_ok=True)
    paints = read_paints() | read_paints("workshop_beasts")
    for name in arguments.ids:
        SCRIPTS[name](beast := Beast(paints))
        (arguments.out_dir / f"{name}.glb").write_bytes(write_glb(as_model(beast, name)))


if __name__ == "__main__":
    main()
