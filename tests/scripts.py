from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.support.node import run_tool


@cache
def bundled(name):
    """A TypeScript file under tests/, as one script."""
    with TemporaryDirectory() as folder:
        run_tool("bundle.mjs", Path(__file__).parent / name, folder)
        return Path(folder, "bundle.js").read_text(encoding="utf-8")
