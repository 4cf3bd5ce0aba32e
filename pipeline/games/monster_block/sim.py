"""The game's own simulation, run in Node without a page."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pipeline.games.monster_block.tuning import Tuning, game_tuning
from pipeline.support.node import bundle, run_tool


def sim_script() -> Path:
    return bundle("src/monster-block/headless/main.ts")


def run_sim(job: str, tuning: Tuning, requests: Sequence[Mapping[str, object]]) -> list[Any]:
    """`job` is one of those in game_js/src/monster-block/headless/main.ts."""
    stdin = json.dumps([{"tuning": game_tuning(tuning), **request} for request in requests]).encode()
    return list(json.loads(run_tool("run-sim.mjs", sim_script(), job, stdin=stdin)))
