"""python -m source_assets.workshop OUT_DIR [ID…] writes OUT_DIR/<id>.glb, ready for `ingest`."""

import argparse
from importlib import import_module
from pathlib import Path

from .kit.export import export
from .kit.paint import read_paints

FIGURES = ("munch", "bongo", "bolt", "red-wizard", "blue-wizard", "grammar-demon", "mannequin")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m source_assets.workshop")
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("ids", nargs="*", help=f"any of {', '.join(FIGURES)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.ids) - set(FIGURES):
        parser.error(f"there is no figure called {min(unknown)}; choose from {', '.join(FIGURES)}")
    arguments.out_dir.mkdir(parents=True, exist_ok=True)
    for name in arguments.ids or FIGURES:
        package = name.replace("-", "_")
        figure = import_module(f".{package}.body", __package__).model(read_paints())
        clips = import_module(f".{package}.clips", __package__).CLIPS
        export(figure, clips, arguments.out_dir / f"{name}.glb")


if __name__ == "__main__":
    main()
