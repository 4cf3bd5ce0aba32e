"""Every check, in two lanes that run side by side. With --quick, those that need no browser or ingest."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pipeline.support.node import program
from pipeline.support.resources import DEFAULTS, GAME_JS

Check = tuple[str, list[str]]
LONG_SIMULATIONS = "**/sim/movement.test.ts"


def main() -> None:
    # As the command line does: a second thread only spins, on the core that the other lane needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    python, npx = [sys.executable, "-m"], [program("npx"), "--prefix", str(GAME_JS), "--no-install"]
    is_quick = "--quick" in sys.argv
    left_out = ["--exclude", LONG_SIMULATIONS] if is_quick else []
    linters: list[Check] = [
        ("ruff", [*python, "ruff", "check"]),
        ("ruff format", [*python, "ruff", "format", "--check"]),
        ("mypy", [*python, "mypy"]),
        ("import-linter", [str(Path(sys.executable).with_name("lint-imports")), "--no-logo"]),
        ("Biome", [*npx, "biome", "ci", "--error-on-warnings"]),
        # The build writes the generated data that the next two read.
        ("build", [*python, "pipeline", "build"]),
        ("tsc", [*npx, "tsc", "--project", "game_js"]),
        ("Vitest", [*npx, "vitest", "run", "--reporter=dot", "--root", "game_js", *left_out]),
    ]
    units, pipeline, release, browser = (
        (f"tests/{name}", [*python, "pytest", "-q", "--durations=8", f"tests/{name}"])
        for name in ("units", "pipeline", "release", "browser")
    )
    both = [[units], linters] if is_quick else [[browser, release], [*linters, units, pipeline]]
    with ThreadPoolExecutor() as lanes:
        failed = [name for lane in lanes.map(_run_lane, both) for name in lane]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def _run_lane(checks: list[Check]) -> list[str]:
    return [name for name, command in checks if not _passes(name, command)]


def _passes(name: str, command: list[str]) -> bool:
    started = time.monotonic()
    done = subprocess.run(command, cwd=DEFAULTS, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    verdict = "FAILED" if done.returncode else "passed"
    said = done.stdout.decode(errors="replace")
    print(f"== {name}: {verdict} in {time.monotonic() - started:.0f} s\n{said}", flush=True)
    return done.returncode == 0


if __name__ == "__main__":
    main()
