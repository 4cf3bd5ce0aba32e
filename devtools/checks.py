"""Every check, in two lanes that run side by side: the browser tests, and all the rest."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from pipeline.node import program
from pipeline.resources import DEFAULTS, GAME_JS

Check = tuple[str, list[str]]


def main() -> None:
    python, npx = [sys.executable, "-m"], [program("npx"), "--prefix", str(GAME_JS), "--no-install"]
    browser: list[Check] = [("browser tests", [*python, "pytest", "-q", "--durations=8", "tests/browser"])]
    rest: list[Check] = [
        ("ruff", [*python, "ruff", "check"]),
        ("ruff format", [*python, "ruff", "format", "--check"]),
        ("mypy", [*python, "mypy"]),
        ("Biome", [*npx, "biome", "ci", "--error-on-warnings"]),
        # The build writes the generated data that the next two read.
        ("build", [*python, "pipeline", "build"]),
        ("tsc", [*npx, "tsc", "--project", "game_js"]),
        ("Vitest", [*npx, "vitest", "run", "--reporter=dot", "--root", "game_js"]),
        ("pipeline tests", [*python, "pytest", "-q", "--durations=8", "tests/pipeline"]),
        ("release tests", [*python, "pytest", "-q", "tests/release"]),
    ]
    with ThreadPoolExecutor() as lanes:
        failed = [name for lane in lanes.map(_run_lane, [browser, rest]) for name in lane]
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
