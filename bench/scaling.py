"""What ten times the triangles, clips or characters costs."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench.builds import cold_build
from bench.peers import cold_ingest
from bench.timing import against, in_turn, show_table
from devtools.figures import animated, heavy, idle, run, slash
from pipeline.cast.options import IngestOptions
from pipeline.cast.removal import remove
from pipeline.games.monster_block.ingest import ingest
from pipeline.gltf.model import Model
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.project.create import create_project


def measure_scaling(scratch: Path, rounds: int) -> None:
    project = create_project(scratch / "project")

    def saved(model: Model, name: str) -> Path:
        (scratch / name).write_bytes(write_glb(model))
        return scratch / name

    meshes = [saved(heavy(count), f"{count}.glb") for count in (150_000, 1_500_000)]
    takes = [saved(_with_nameless_clips(count), f"{count}.glb") for count in (30, 300)]
    pairs = {
        f"150,000 → 1.5 million triangles ({meshes[1].stat().st_size / 1e6:.0f} MB)": [
            partial(cold_ingest, project, file) for file in meshes
        ],
        "30 → 300 clips, chosen by motion": [partial(cold_ingest, project, file) for file in takes],
        "1 → 10 characters, cold build": [
            partial(cold_build, _with_cast(scratch, count)) for count in (1, 10)
        ],
    }
    rows = []
    for title, (few, many) in pairs.items():
        small, large = in_turn({"few": few, "many": many}, rounds).values()
        time = [f"{small.seconds:.1f} → {large.seconds:.1f}", against(large.seconds / small.seconds, 12)]
        rows.append(
            [
                title,
                *time,
                f"{small.megabytes:.0f} → {large.megabytes:.0f}",
                against(large.megabytes / small.megabytes, 12),
            ]
        )
    show_table("Ten times the input", ["Input", "Seconds", "Ratio", "Peak MB", "Ratio"], rows)


def _with_nameless_clips(count: int) -> Model:
    kinds = (idle(), run(), slash())
    return animated(*(replace(kinds[number % 3], name=f"NlaTrack.{number:03}") for number in range(count)))


def _with_cast(scratch: Path, count: int) -> Project:
    project = create_project(scratch / f"cast-{count}")
    first, *others = project.roster()
    for name in others:
        remove(Project(project.root), name)
    source = shutil.copy(next((project.characters_dir / first).rglob("*.glb")), scratch)
    for number in range(1, count):
        # Different heights, or they would share one entry of the cache.
        ingest(
            Project(project.root),
            IngestOptions((Path(source),), f"copy-{number}", height=4 + number / 10, quick=True),
        )
    return project
