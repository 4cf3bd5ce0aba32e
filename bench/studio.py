"""How long the studio takes to show a new clip or range, against a quick ingest of the same file."""

import sys
import time
from itertools import count
from pathlib import Path

from bench.peers import cold_ingest
from bench.timing import Cost, against, in_turn, show_table
from devtools.studio_client import StudioClient
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.studio.server import serving_studio

FILES = (
    "tripo-grunt.glb",
    "tripo-chess-rook.glb",
    "kaykit-barbarian.glb",
    "robotexpressive.glb",
    "soldier.glb",
)


def measure_rebakes(samples: Path, scratch: Path, rounds: int) -> None:
    project, other = (create_project(scratch / name) for name in ("studio", "ingest"))
    with serving_studio(project, {}) as address, StudioClient(address) as studio:
        rows = [[name, *_race(studio, other, samples / name, rounds)] for name in FILES]
    heads = ["File", "Quick ingest", "New range", "New clip", "The slower, to ingest"]
    show_table("Rebaking in the studio, seconds", heads, rows)


def _race(studio: StudioClient, project: Project, source: Path, rounds: int) -> list[str]:
    work, turns = studio.bring({source.name: source.read_bytes()}), count(1)
    opened = {"uploads": [0]}
    blow = studio.job("bake", work=work, choices=opened)["result"]["roles"]["claw"]["clip"]
    clips = studio.job("source", work=work, choices=opened)["result"]["clips"]
    lengthy = [clip for clip in clips if clip["span"][1] - clip["span"][0] > 0.5]
    chosen = lengthy[0] if blow is None else clips[blow]
    others = [clip for clip in lengthy if clip is not chosen]

    def rebake(is_another_clip: bool) -> Cost:
        """From the request to the model's last byte. No range is asked for twice, so none is in the cache."""
        turn = next(turns)
        clip = others[turn % len(others)] if is_another_clip else chosen
        start, end = clip["span"]
        claw = f"{clip['selector']}@{start + turn / 200:.3f}-{min(end, start + 2):.3f}"
        began = time.perf_counter()
        outcome = studio.job("bake", work=work, choices=opened | {"claw": claw})
        if "result" not in outcome:
            sys.exit(f"{source.name} with {claw}: {outcome}")
        studio.get(outcome["result"]["model"]).raise_for_status()
        return Cost(time.perf_counter() - began, 0)

    jobs = {
        "ingest": lambda: cold_ingest(project, source),
        "range": lambda: rebake(False),
        "clip": lambda: rebake(True),
    }
    ingest, *rebakes = (cost.seconds for cost in in_turn(jobs, rounds).values())
    return [*(f"{seconds:.2f}" for seconds in (ingest, *rebakes)), against(max(rebakes) / ingest, 0.5)]
