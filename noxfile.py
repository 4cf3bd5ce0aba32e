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
    """Model the three monsters again, or those named, and ingest them."""
    _install_everything(session)
    _module(session, "devtools.remodel")


@nox.session
def screenshot(session: nox.Session) -> None:
    """Take the pictures of the games and the studio again."""
    _install_everything(session)
    _module(session, "devtools.screenshot")
    _module(session, "devtools.studio_screenshot")
    _module(session, "devtools.wizard_screenshot")


@nox.session
def balance(session: nox.Session) -> None:
    """Print how the bots score with each monster."""
    install("-e", ".")
    _module(session, "devtools.balance")


@nox.session
def bench(session: nox.Session) -> None:
    """Measure the pipeline and the game against their peers and targets."""
    _install_everything(session)
    _module(session, "bench")


@nox.session
def lock(session: nox.Session) -> None:
    """Pin the Python packages again, after an edit to pyproject.toml."""
    install("uv==0.13.15")
    options = ["--universal", "--python-version=3.11", "--all-extras", "--group=dev", "--no-header"]
    _module(session, "uv", "pip", "compile", "-q", "pyproject.toml", *options, "--no-annotate", f"-o{LOCK}")


def _command(session: nox.Session, extra: str = "") -> None:
    """Runs where nox was called, so that paths mean what was typed, and keeps the command's exit status."""
    install("-e", f".[{extra}]" if extra else ".")
    named = session.name == "init" or any(argument.startswith("--project") for argument in session.posargs)
    in_a_project = (Path(session.invoked_from) / "source_assets").is_dir()
    project = [] if named or in_a_project else ["--project", str(ROOT)]
    command = [PYTHON, "-m", "pipeline", session.name, *project, *session.posargs]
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
