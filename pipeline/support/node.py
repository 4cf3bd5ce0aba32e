"""Running Node, with the npm packages that the lock file names."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pipeline.support.cache import Cache, digest
from pipeline.support.environment import child_environment
from pipeline.support.errors import ToolError
from pipeline.support.files import copy_folder
from pipeline.support.resources import GAME_JS, INSTALLED, game_sources

_INSTALL_NODE = "Install Node 20.19+ or 22.12+, with npm, from nodejs.org."


def run_tool(name: str, *arguments: object, stdin: bytes = b"") -> bytes:
    """Runs a script of game_js/tools/ and returns what it prints."""
    return run(workspace() / "tools" / name, *arguments, stdin=stdin)


def start_tool(name: str) -> subprocess.Popen[bytes]:
    """Starts a script of game_js/tools/, with all three of its streams piped."""
    command, pipe = [program("node"), str(workspace() / "tools" / name)], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=_environment())


def run(script: Path, *arguments: object, stdin: bytes = b"") -> bytes:
    command = [program("node"), str(script), *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=_environment(), check=False)
    if done.returncode != 0:
        _require_supported_node()
        said = done.stderr.decode(errors="replace").strip()[-2000:] or f"exit status {done.returncode}"
        raise ToolError(script.name, f"it failed.\n{said}", "Mend what it names, then run the command again.")
    return done.stdout


def bundle_into(entry: Path, folder: Path) -> None:
    # An installed package's sources are bundled from their copy, beside the npm packages.
    source = entry.relative_to(GAME_JS) if entry.is_relative_to(GAME_JS) else entry
    # By way of the system's folder, as Node cannot name a path that is not UTF-8.
    with TemporaryDirectory() as plain:
        run_tool("bundle.mjs", source, plain)
        copy_folder(Path(plain), folder)


def bundle(entry: str) -> Path:
    """One classic script from a TypeScript entry point that imports only types from the game's data."""

    def make(folder: Path) -> None:
        bundle_into(GAME_JS / entry, folder)

    return Cache(_user_cache(), [__name__]).entry("scripts", [entry, *game_sources()], make) / "bundle.js"


@cache
def workspace() -> Path:
    """game_js/, at a place from which Node finds the packages. An installed package is never written to."""
    home = packages().parent
    return Cache(home, [__name__]).entry("game_js", game_sources(), _copy_sources) if INSTALLED else home


@cache
def packages() -> Path:
    """The node_modules folder, installed on first use and whenever the lock file changes."""
    lock = digest([GAME_JS / "package-lock.json"])
    home = _user_cache() / "npm" / lock[:16] if INSTALLED else GAME_JS
    stamp = home / "node_modules" / ".installed-lock"

    def is_current() -> bool:
        return stamp.is_file() and stamp.read_text() == lock

    if not is_current():
        from filelock import FileLock

        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / ".install.lock"):
            if not is_current():
                _install_packages(home)
                stamp.write_text(lock)
    return stamp.parent


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise ToolError(name, "it is not on PATH.", _INSTALL_NODE)
    return found


def _install_packages(home: Path) -> None:
    _require_supported_node()
    if INSTALLED:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(GAME_JS / name, home / name)
    development = "--omit=dev" if INSTALLED else "--include=dev"
    command = [program("npm"), "ci", development, "--no-audit", "--no-fund"]
    done = subprocess.run(command, cwd=home, capture_output=True, env=_environment(), check=False)
    if done.returncode != 0:
        said = done.stderr.decode(errors="replace").strip()[-1000:]
        raise ToolError("npm ci", f"it failed.\n{said}", "Check the network and the disk, then try again.")


def _require_supported_node() -> None:
    command = [program("node"), "--version"]
    version = subprocess.run(command, capture_output=True, text=True, env=_environment()).stdout.strip()
    release = tuple(int(part) for part in version.lstrip("v").split(".")[:2] if part.isdigit())
    if not ((20, 19) <= release < (21,) or release >= (22, 12)):
        raise ToolError("node", f"version {version} is not supported.", _INSTALL_NODE)


def _copy_sources(folder: Path) -> None:
    for source in game_sources():
        target = folder / source.relative_to(GAME_JS)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)


def _user_cache() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("MONSTER_BLOCK_CACHE") or user_cache_path("monster-block")).resolve()


def _environment() -> dict[str, str]:
    environment = child_environment(NO_COLOR="1", NODE_ENV="production")
    if sys.platform != "win32":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY:
            # Otherwise each WebAssembly module reserves 10 GB of addresses.
            environment["NODE_OPTIONS"] = f"{environment.get('NODE_OPTIONS', '')} --disable-wasm-trap-handler"
    return environment
