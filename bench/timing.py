"""Timing whole processes, in turn, so that a machine's changing load falls on all alike."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryFile

MONSTER_BLOCK = [sys.executable, "-m", "pipeline"]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    """The process's peak resident memory."""
    output: bytes = b""


def run(*command: object) -> Cost:
    with TemporaryFile() as output, TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, status
        for stream in (output, errors):
            stream.seek(0)
        if status:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode(errors='replace')}")
        unit = 1e6 if sys.platform == "darwin" else 1e3
        return Cost(seconds, usage.ru_maxrss / unit, output.read())


def in_turn(jobs: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """Each job's medians."""
    costs = [{name: job() for name, job in jobs.items()} for _ in range(rounds)]
    return {
        name: Cost(
            median(each[name].seconds for each in costs),
            median(each[name].megabytes for each in costs),
            costs[-1][name].output,
        )
        for name in jobs
    }


def show_table(title: str, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def against(value: float, most: float) -> str:
    return f"{value:.2f}× (at most {most:g}{'' if value <= most else ': MISSED'})"
