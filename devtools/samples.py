"""Where other people's real exports are. Their licences keep them out of the repository."""

import os
from pathlib import Path

from pipeline.support.resources import DEFAULTS

SAMPLES = Path(os.environ.get("MONSTER_BLOCK_SAMPLES", DEFAULTS.parent / "shared" / "characters"))
