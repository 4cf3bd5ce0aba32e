"""Getting a machine ready for the checks: npm packages, browsers, PostgreSQL and Blender's libraries."""

import ctypes.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from devtools import postgresql
from devtools.engines import CONDA_PREFIX, ENGINES, find_program
from pipeline.support.browser import find_browser
from pipeline.support.errors import MonsterBlockError
from pipeline.support.node import packages

_BLENDER_LIBRARIES = {
    "GL": "libgl1",
    "SM": "libsm6",
    "Xfixes": "libxfixes3",
    "Xi": "libxi6",
    "Xrender": "libxrender1",
    "Xxf86vm": "libxxf86vm1",
    "xkbcommon": "libxkbcommon0",
}
# The tests that use these skip without them.
_OPTIONAL_PROGRAMS = {
    "js102": "libmozjs-102-dev",
    "jsc": "libjavascriptcoregtk-4.0-bin",
    "chromedriver": "chromium-driver",
    "firefox": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
# Where there is no GPU, Firefox and WebKit need these for WebGL, and Chromium is faster with them.
_MESA = ("libgl1-mesa-dri", "libegl1", "libgles2")


def main() -> None:
    packages()
    if _is_root_on_debian():
        browser = [] if find_browser() else ["chromium"]
        optional = [package for program, package in _OPTIONAL_PROGRAMS.items() if not find_program(program)]
        optional += [package for package in _MESA if not _is_installed(package)]
        database = [] if postgresql.find_programs() else ["postgresql"]
        _install_from_debian([*browser, *database, *_missing_libraries()], optional)
    # Debian does not package it.
    if find_program("firefox") and not find_program("geckodriver"):
        _install_from_conda_forge("geckodriver", CONDA_PREFIX)
    if not postgresql.find_programs():
        _install_from_conda_forge("postgresql", postgresql.CONDA_PREFIX)
    if not postgresql.find_programs():
        print(f"{postgresql.LACKING}.", file=sys.stderr)
    for reason in filter(None, (engine.lacks() for engine in ENGINES)):
        print(f"{reason}.", file=sys.stderr)
    if missing := _missing_libraries():
        sys.exit(f"Blender needs system libraries. On Debian or Ubuntu: sudo apt install {' '.join(missing)}")
    if not find_browser() and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("Install Chrome or Chromium, or name one in MONSTER_BLOCK_BROWSER.")


def _missing_libraries() -> list[str]:
    needed = _BLENDER_LIBRARIES if sys.platform == "linux" else {}
    return [package for library, package in needed.items() if not ctypes.util.find_library(library)]


def _is_root_on_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines() and os.geteuid() == 0


def _is_installed(package: str) -> bool:
    asked = subprocess.run(["dpkg-query", "-Wf${db:Status-Status}", package], capture_output=True)
    return asked.stdout == b"installed"


def _install_from_conda_forge(package: str, prefix: Path) -> None:
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        source = ["--override-channels", "-c", "conda-forge"]
        subprocess.call([conda, "create", "-y", "-q", "-p", str(prefix), *source, package])


def _install_from_debian(needed: list[str], optional: list[str]) -> None:
    if not needed and not optional:
        return
    subprocess.call(["apt-get", "update", "-qq"])
    offered = [
        name
        for name in optional
        if not subprocess.run(["apt-cache", "show", name], capture_output=True).returncode
    ]
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *needed, *offered]
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.call(command, env=quiet, stdout=subprocess.DEVNULL):
        sys.exit(f"apt-get could not install {' '.join([*needed, *offered])}.")


if __name__ == "__main__":
    try:
        main()
    except MonsterBlockError as error:
        sys.exit(str(error))
