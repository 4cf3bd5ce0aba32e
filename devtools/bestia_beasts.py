"""Models Bestia's beasts again and stores their art: python -m devtools.bestia_beasts [ID…] [--sheet FILE]"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import PIL.Image
import PIL.ImageDraw

from pipeline.cast.options import IngestOptions
from pipeline.games.bestia.art.folder import PICTURE, SPECIES
from pipeline.games.bestia.art.store import StoredArt, store_art
from pipeline.games.bestia.palette import bestia_palette
from pipeline.project import Project
from pipeline.rig.plans import Plan
from pipeline.support.resources import DEFAULTS

_BY_PLAN: dict[Plan, str] = {
    "quadruped": "rabbit frog lemming fox goat beaver wolf boar reindeer zebra lion tiger polar-bear camel "
    "crocodile bison giraffe rhinoceros elephant mammoth triceratops dragon",
    "biped": "mouse squirrel meerkat marmot chimpanzee bear tyrannosaur",
    "winged": "hen toucan puffin duck penguin eagle ostrich phoenix",
    "many-legged": "scorpion crab",
    "serpent": "cobra",
    "fish": "walrus mosasaur",
}
_PLANS = {species_id: plan for plan, ids in _BY_PLAN.items() for species_id in ids.split()}
IDS = tuple(_PLANS)
_COLUMNS, _SIDE, _CAPTION = 7, 96, 16


def remodel(ids: Sequence[str]) -> None:
    with TemporaryDirectory() as exports:
        for file in model(ids, Path(exports)):
            stored = store(Project(DEFAULTS), file)
            warnings = "; ".join(each.text for each in stored.baked.warnings) or "no warnings"
            print(f"{file.stem}: {stored.baked.after.size / 1000:.0f} kB, {warnings}")


def model(ids: Sequence[str], folder: Path) -> list[Path]:
    """In another process, as the workshop loads Blender."""
    command = [sys.executable, "-m", "source_assets.workshop.beasts", str(folder), *ids]
    subprocess.run(command, cwd=DEFAULTS, stdout=subprocess.DEVNULL, check=True)
    return [folder / f"{species_id}.glb" for species_id in ids]


def store(project: Project, file: Path) -> StoredArt:
    options = IngestOptions((file,), plan=_PLANS[file.stem], facing="+z", replace=True)
    return store_art(project, file.stem, options)


def sheet(ids: Sequence[str], side: int = _SIDE) -> PIL.Image.Image:
    """The stored pictures, as small as a list shows them, each above its id."""
    colours = bestia_palette(Project(DEFAULTS))["ui"]
    size = (_COLUMNS * side, -(-len(ids) // _COLUMNS) * (side + _CAPTION))
    page = PIL.Image.new("RGB", size, colours["paper"])
    for index, species_id in enumerate(ids):
        x, y = index % _COLUMNS * side, index // _COLUMNS * (side + _CAPTION)
        with PIL.Image.open(DEFAULTS / SPECIES / species_id / PICTURE) as stored:
            picture = stored.resize((side, side), PIL.Image.Resampling.LANCZOS)
        page.paste(picture, (x, y), picture)
        PIL.ImageDraw.Draw(page).text((x + side / 2, y + side), species_id, colours["ink"], anchor="ma")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m devtools.bestia_beasts")
    parser.add_argument("ids", nargs="*", help="all by default")
    parser.add_argument("--sheet", type=Path, help="model nothing, and draw the stored pictures in this file")
    parser.add_argument("--side", type=int, default=_SIDE, help="of each picture of the sheet, in pixels")
    arguments = parser.parse_args()
    if unknown := set(arguments.ids) - set(IDS):
        parser.error(f"the workshop has no beast called {min(unknown)}; choose from {', '.join(sorted(IDS))}")
    if arguments.sheet:
        sheet(arguments.ids or IDS, arguments.side).save(arguments.sheet)
    else:
        remodel(arguments.ids or IDS)


if __name__ == "__main__":
    main()
