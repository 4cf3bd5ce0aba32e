"""Models characters, beasts and props again, and sends them through the pipeline.

python -m devtools.remodel [NAME…], where a name is a character's or a species' id, `beasts` or `props`.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bestia.reference import species_ids
from pipeline.cast.cached import load_folder
from pipeline.cast.character import PREVIEW
from pipeline.cast.options import IngestOptions
from pipeline.cast.preview import make_preview
from pipeline.cli.summary import show_summary
from pipeline.games.bestia.art.folder import PICTURES
from pipeline.games.monster_block.ingest import ingest
from pipeline.games.wizard_battle.cast import FOLDER, PARTS
from pipeline.games.wizard_battle.profile import PROFILE
from pipeline.gltf.read import read_model
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, read_recipe
from pipeline.rig.retarget import MANNEQUIN
from pipeline.sources.keep import SOURCE
from pipeline.support.resources import DEFAULTS


def main() -> None:
    names = sys.argv[1:]
    species = [name for name in names if name in species_ids(DEFAULTS)]
    characters = [name for name in names if name not in (*species, "beasts", "props")]
    if characters or not names:
        _characters(characters)
    if species or "beasts" in names or not names:
        _run("devtools.bestia_beasts", *([] if "beasts" in names else species))
    if "props" in names or not names:
        _run("source_assets.workshop.props", DEFAULTS / PICTURES)


def _run(module: str, *arguments: str | Path, quiet: bool = False) -> None:
    command = [sys.executable, "-m", module, *arguments]
    if status := subprocess.call(command, cwd=DEFAULTS, stdout=subprocess.DEVNULL if quiet else None):
        sys.exit(status)


def _characters(ids: list[str]) -> None:
    project = Project(DEFAULTS)
    with TemporaryDirectory() as exports:
        _run("source_assets.workshop", exports, *ids, quiet=True)
        for model in sorted(Path(exports).glob("*.glb")):
            if model.name == MANNEQUIN.name:
                shutil.copyfile(model, MANNEQUIN)
                continue
            if model.stem in PARTS:
                _into_battle(project, model)
                continue
            height = read_recipe(project.characters_dir / model.stem / RECIPE).height
            show_summary(ingest(project, IngestOptions((model,), model.stem, height=height, replace=True)))


def _into_battle(project: Project, model: Path) -> None:
    """Team Wizard Battle's own cast is not on the roster, so ingest is not for it."""
    folder = project.root / FOLDER / model.stem
    (folder / SOURCE).mkdir(exist_ok=True)
    shutil.copyfile(model, folder / SOURCE / model.name)
    baked = load_folder(project, PROFILE, model.stem, folder)
    make_preview(read_model(baked.model), folder / PREVIEW)
    print(f"{model.stem}:", "; ".join(each.text for each in baked.baked.warnings) or "no warnings")


if __name__ == "__main__":
    main()
