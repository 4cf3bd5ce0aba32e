"""Every check, in two lanes that run side by side. With --quick, those that need no browser or ingest."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pipeline.support.node import program
from pipeline.support.resources import DEFAULTS, GAME_JS

LANES = 2
LONG_SIMULATIONS = "**/sim/movement.test.ts"
BROWSER_TESTS_THAT_BUILD = ("layout", "three_engines", "hosts", "studio", "live_reload", "report")


@dataclass(frozen=True)
class Check:
    name: str
    command: list[str]
    reports_early: bool = False
    """Whether it prints failures to standard error as they happen."""


@dataclass(frozen=True)
class Outcome:
    name: str
    passed: bool
    skips: list[str]


def main() -> None:
    # As the command line does: a second thread only spins, on the core that the other lane needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The tests start Python hundreds of times, and each would compile the pipeline again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run(_jobs(is_quick="--quick" in sys.argv))


def run(jobs: list[list[Check]]) -> None:
    """A job's checks run in order, and whichever lane is free takes the next job."""
    with ThreadPoolExecutor(LANES) as lanes:
        outcomes = [each for job in lanes.map(lambda job: list(map(_outcome, job)), jobs) for each in job]
    for skip in (skip for outcome in outcomes for skip in outcome.skips):
        print(skip)
    if failed := [outcome.name for outcome in outcomes if not outcome.passed]:
        sys.exit(f"Failed: {', '.join(failed)}")


def _jobs(*, is_quick: bool) -> list[list[Check]]:
    python, npx = [sys.executable, "-m"], [program("npx"), "--prefix", str(GAME_JS), "--no-install"]
    linters = [
        Check("ruff", [*python, "ruff", "check"]),
        Check("ruff format", [*python, "ruff", "format", "--check"]),
        Check("mypy", [*python, "mypy"]),
        Check("import-linter", [str(Path(sys.executable).with_name("lint-imports")), "--no-logo"]),
        Check("Biome", [*npx, "biome", "ci", "--error-on-warnings"]),
    ]
    # It writes the generated data that tsc and Vitest read. A second one finds nothing to do.
    build = Check("build", [*python, "pipeline", "build"])
    second_build = Check("build of the second game", [*build.command, "--game", "wizard-battle"])
    tsc = Check("tsc", [*npx, "tsc", "--project", "game_js"])
    floor = Check("oldest browsers", [*python, "devtools.floor"])
    left_out = ["--exclude", LONG_SIMULATIONS] if is_quick else []
    vitest = Check("Vitest", [*npx, "vitest", "run", "--reporter=dot", "--root", "game_js", *left_out])
    units, pipeline, release, bestia = map(_pytest, ("units", "pipeline", "release", "bestia"))
    building = [f"browser/test_{name}.py" for name in BROWSER_TESTS_THAT_BUILD]
    second_game = "browser/wizard_battle"
    if is_quick:
        return [[build, second_build, tsc, floor, vitest], linters, [units]]
    # After the quickest answers, the longest jobs go first, so that the short ones even out the lanes.
    return [
        [*linters, build, second_build, tsc, floor],
        [pipeline],
        [_pytest(*building, name="browser, those that build")],
        [_pytest("browser", but=[*building, second_game], name="browser, the others")],
        [_pytest(second_game)],
        [bestia],
        [build, second_build, vitest],
        [release],
        [units],
    ]


def _pytest(*paths: str, but: Sequence[str] = (), name: str = "") -> Check:
    """Paths are under tests/."""
    command = [sys.executable, "-m", "pytest", "-q", "--durations=12", "-p", "devtools.early_failures"]
    command += [*(f"tests/{path}" for path in paths), *(f"--ignore=tests/{path}" for path in but)]
    return Check(f"tests/{name or paths[0]}", command, reports_early=True)


def _outcome(check: Check) -> Outcome:
    started = time.monotonic()
    errors = None if check.reports_early else subprocess.STDOUT
    done = subprocess.run(check.command, cwd=DEFAULTS, stdout=subprocess.PIPE, stderr=errors)
    verdict = "FAILED" if done.returncode else "passed"
    said = done.stdout.decode(errors="replace")
    print(f"== {check.name}: {verdict} in {time.monotonic() - started:.0f} s\n{said}", flush=True)
    return Outcome(
        check.name, done.returncode == 0, [line for line in said.splitlines() if "SKIPPED" in line]
    )


if __name__ == "__main__":
    main()
