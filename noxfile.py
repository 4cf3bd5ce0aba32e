"""Thin sessions over the command line: `nox -s NAME -- ARGS`."""

import signal
import subprocess
import sys
from pathlib import Path

import nox

sys.path.insert(0, str(Path(__file__).resolve().parent))
from dev import BLENDER_PYTHON, ENVIRONMENT, LOCK, PYTHON, ROOT, install, python_version

# The sessions share the environment that dev.py keeps.
nox.options.default_venv_backend = "none"
nox.options.sessions = ["test"]
_BENCH_LOCK = LOCK.with_name("bench.txt")


@nox.session
def play(session: nox.Session) -> None:
    """Build the game, serve it and open it."""
    _command(session)


@nox.session
def build(session: nox.Session) -> None:
    """Write dist/."""
    _command(session)


@nox.session
def init(session: nox.Session) -> None:
    """Make a project in another folder."""
    _command(session)


@nox.session
def ingest(session: nox.Session) -> None:
    """Add a character."""
    _command(session, "blender")


@nox.session
def studio(session: nox.Session) -> None:
    """Add and correct characters in the browser."""
    _command(session, "blender")


@nox.session
def rig(session: nox.Session) -> None:
    """Rig a mesh for any engine."""
    _command(session, "blender")


@nox.session
def lesson(session: nox.Session) -> None:
    """Add a lesson to Wizard Battle."""
    _command(session)


@nox.session
def remove(session: nox.Session) -> None:
    """Take a character off the roster."""
    _command(session)


@nox.session
def restore(session: nox.Session) -> None:
    """Bring back a character that was removed or replaced."""
    _command(session)


@nox.session
def generate(session: nox.Session) -> None:
    """Make a character through Tripo."""
    _command(session, "blender")


@nox.session
def verify(session: nox.Session) -> None:
    """Play dist/, or a deployed copy, in a real browser."""
    _command(session, "verify")


@nox.session
def bestia(session: nox.Session) -> None:
    """Run Bestia: serve, deploy, check, backup and the rest."""
    draws = session.posargs[:1] == ["species"]
    _command(session, "bestia,blender" if draws else "bestia", subcommands=1)


@nox.session
def test(session: nox.Session) -> None:
    """Run every check, or pytest with the given arguments."""
    _install_everything(session)
    _module(session, "pytest" if session.posargs else "devtools.checks")


@nox.session
def quick(session: nox.Session) -> None:
    """Run the linters, the type checkers and the unit tests."""
    _install_everything(session)
    _module(session, "devtools.checks", "--quick")


@nox.session
def workshop(session: nox.Session) -> None:
    """Model the characters, beasts and props again, or those named."""
    _install_everything(session)
    _module(session, "devtools.remodel")


@nox.session
def screenshot(session: nox.Session) -> None:
    """Take the pictures of the games and the studio again."""
    _install_everything(session)
    _module(session, "devtools.screenshot")
    _module(session, "devtools.studio_screenshot")
    _module(session, "devtools.wizard_screenshot")
    _module(session, "devtools.bestia_screenshot")


@nox.session
def balance(session: nox.Session) -> None:
    """Print how the bots score with each monster, and how fast a chief gets on in Bestia."""
    install("-e", ".[bestia]")
    _module(session, "devtools.balance")
    _module(session, "devtools.bestia_balance")


@nox.session
def bench(session: nox.Session) -> None:
    """Measure the pipeline and the games against their peers and targets."""
    _install_everything(session)
    install("-r", str(_BENCH_LOCK))
    _module(session, "bench")


@nox.session
def lock(session: nox.Session) -> None:
    """Pin the Python packages again, after an edit to pyproject.toml."""
    install("uv==0.13.15")
    pin = [
        "uv",
        "pip",
        "compile",
        "-q",
        "--universal",
        "--python-version=3.11",
        "--no-header",
        "--no-annotate",
    ]
    _module(session, *pin, "pyproject.toml", "--all-extras", "--group=dev", f"-o{LOCK}")
    _module(session, *pin, "--group=bench", f"-c{LOCK}", f"-o{_BENCH_LOCK}")


def _command(session: nox.Session, extra: str = "", *, subcommands: int = 0) -> None:
    """Runs where nox was called, so that paths mean what was typed, and keeps the command's exit status."""
    install("-e", f".[{extra}]" if extra else ".")
    named = session.name == "init" or any(argument.startswith("--project") for argument in session.posargs)
    in_a_project = (Path(session.invoked_from) / "source_assets").is_dir()
    words, arguments = session.posargs[:subcommands], session.posargs[subcommands:]
    asks_for_help = len(words) < subcommands or "--help" in words
    project = [] if named or in_a_project or asks_for_help else ["--project", str(ROOT)]
    command = [PYTHON, "-m", "pipeline", session.name, *words, *project, *arguments]
    with subprocess.Popen(command, cwd=session.invoked_from) as running:
        signal.signal(signal.SIGTERM, lambda *_: running.terminate())
        if running.wait():
            sys.exit(running.returncode)


def _install_everything(session: nox.Session) -> None:
    install("nox")
    if python_version(PYTHON) != BLENDER_PYTHON:
        session.error(f"Install Python 3.11, which Blender needs, then delete {ENVIRONMENT} and try again.")
    install("-r", str(LOCK), "-e", ".")
    session.run(PYTHON, "-m", "devtools.machine")


def _module(session: nox.Session, *command: str) -> None:
    session.run(PYTHON, "-m", *command, *session.posargs)
