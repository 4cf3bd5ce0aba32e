"""Models the monsters again and sends them through ingest: python -m devtools.remodel [ID…]"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.cast.options import IngestOptions
from pipeline.cli.summary import show_summary
from pipeline.games.monster_block.ingest import ingest
from pipeline.project import Project
from pipeline.project.recipe import RECIPE, read_recipe
from pipeline.rig.retarget import MANNEQUIN
from pipeline.support.resources import DEFAULTS


def main() -> None:
    project = Project(DEFAULTS)
    with TemporaryDirectory() as exports:
        command = [sys.executable, "-m", "source_assets.workshop", exports, *sys.argv[1:]]
        if status := subprocess.call(command, cwd=DEFAULTS, stdout=subprocess.DEVNULL):
            sys.exit(status)
        for model in sorted(Path(exports).glob("*.glb")):
            if model.name == MANNEQUIN.name:
                shutil.copyfile(model, MANNEQUIN)
                continue
            height = read_recipe(project.characters_dir / model.stem / RECIPE).height
            show_summary(ingest(project, IngestOptions((model,), model.stem, height=height, replace=True)))


if __name__ == "__main__":
    main()
