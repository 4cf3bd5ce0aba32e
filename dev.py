"""Sets up what a checkout needs, then runs a nox session: python3 dev.py play | test | ingest FILE…

It uses the standard library alone, and starts on old Pythons so that it can say which one is needed.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements" / "lock.txt"
# One environment serves every session, because Blender alone takes about 800 MB.
ENVIRONMENT = ROOT / ".nox" / "shared"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
BLENDER_PYTHON = (3, 11)


def install(*requirements: str) -> None:
    """Installs at the locked versions, unless that is already done."""
    if python_version(PYTHON) is None:
        _create_environment()
    pins = b"".join(
        file.read_bytes() for file in [*sorted(LOCK.parent.glob("*.txt")), ROOT / "pyproject.toml"]
    )
    key = hashlib.sha256(pins + repr([ROOT, requirements]).encode()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{key[:16]}"
    if stamp.exists():
        return
    print("Installing Python packages…", file=sys.stderr)
    command = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", str(LOCK)]
    if subprocess.call([*command, *requirements], cwd=ROOT, stdout=sys.stderr) != 0:
        sys.exit("pip could not install the Python packages. Check the network and the disk, then try again.")
    stamp.touch()


def python_version(program: str) -> tuple[int, ...] | None:
    if shutil.which(program) is None:
        return None
    asked = subprocess.run([program, "-c", "import sys; print(*sys.version_info[:2])"], capture_output=True)
    return tuple(map(int, asked.stdout.split())) if asked.returncode == 0 else None


def _create_environment() -> None:
    versions = {name: python_version(name) or () for name in (sys.executable, "python3.11", "python3")}
    usable = [name for name, version in versions.items() if version >= BLENDER_PYTHON]
    if not usable:
        sys.exit("Install Python 3.11 from python.org: Monster Block needs 3.11 or later, and Blender 3.11.")
    chosen = min(usable, key=versions.__getitem__)
    if subprocess.call([chosen, "-m", "venv", "--clear", str(ENVIRONMENT)], stdout=sys.stderr) != 0:
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        sys.exit("Install Python's venv module (on Debian or Ubuntu: apt install python3-venv).")


def main(arguments: list[str]) -> int:
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("Install Node 20.19+ or 22.12+, with npm, from nodejs.org.")
    install("nox")
    listing = not arguments or arguments[0].startswith("-")
    session = ["--list"] if listing else ["-s", arguments[0], "--", *arguments[1:]]
    with subprocess.Popen([PYTHON, "-m", "nox", "-f", str(ROOT / "noxfile.py"), *session]) as nox:
        try:
            return nox.wait()
        except KeyboardInterrupt:
            return nox.wait()  # It got the interrupt too, and is closing.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
