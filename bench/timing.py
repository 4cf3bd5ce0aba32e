"""Timing whole processes, in turn, so that a machine's changing load falls on all alike."""

import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

MONSTER_BLOCK = [sys.executable, "-m", "pipeline"]
# A child's peak memory starts at its parent's, so a small process starts each command.
_STOPWATCH = """import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print("", time.perf_counter() - started, peak, file=sys.stderr)"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    """The peak resident memory of its largest process."""
    output: bytes = b""


def run(*command: object) -> Cost:
    done = subprocess.run([sys.executable, "-S", "-c", _STOPWATCH, *map(str, command)], capture_output=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode(errors='replace')}")
    seconds, peak = map(float, done.stderr.split()[-2:])
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), done.stdout)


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
