"""python -m bench [PART…] prints each part's medians and ratios as Markdown."""

import argparse
import compileall
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import rigging, studio
from bench.bestia.map import measure_map
from bench.bestia.measure import measure_bestia
from bench.builds import measure_builds
from bench.game import measure_game
from bench.peers import FILES, compare_with_peers
from bench.scaling import measure_scaling
from devtools.samples import SAMPLES
from pipeline.support.resources import PACKAGE


def main() -> None:
    parts: dict[str, Callable[[Path, int], None]] = {
        "peers": partial(compare_with_peers, SAMPLES),
        "scaling": measure_scaling,
        "rigs": partial(rigging.compare_rigs, SAMPLES),
        "rigging": rigging.time_rigging,
        "studio": partial(studio.measure_rebakes, SAMPLES),
        "builds": measure_builds,
        "game": measure_game,
        "bestia": measure_bestia,
        "map": measure_map,
    }
    parser = argparse.ArgumentParser(prog="nox -s bench --")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    # As pip does on installing.
    compileall.compile_dir(PACKAGE, quiet=1)
    for name in arguments.parts or parts:
        needed = {"peers": FILES, "rigs": rigging.FILES, "studio": studio.FILES}.get(name, ())
        if not all((SAMPLES / file).is_file() for file in needed):
            print(f"Skipped the {name}: name a folder with {', '.join(needed)} in MONSTER_BLOCK_SAMPLES.")
            continue
        with TemporaryDirectory() as scratch:
            parts[name](Path(scratch), arguments.rounds)


if __name__ == "__main__":
    main()
