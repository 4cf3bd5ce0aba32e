"""The command line: arguments and display, nothing else."""

import codecs
import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from pipeline import __version__
from pipeline.cli.common import show_error
from pipeline.support.errors import MonsterBlockError, ToolError
from pipeline.support.memory import reuse_freed_memory

_MODULES = {
    "init": "site",
    "ingest": "characters",
    "studio": "studio",
    "rig": "rig",
    "remove": "characters",
    "restore": "characters",
    "lesson": "lesson",
    "build": "site",
    "play": "site",
    "generate": "generate",
    "verify": "verify",
    "bestia": "bestia",
}
"""By command. Each has a function of the command's name, or an `app` of subcommands."""


def app_for(arguments: list[str]) -> typer.Typer:
    """With only the command that is asked for, if it is one, so that the others are not imported."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_monster_block)
    for name in [word for word in arguments[:1] if word in _MODULES] or _MODULES:
        module = import_module(f"{__name__}.{_MODULES[name]}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(__version__)
        raise typer.Exit


def _monster_block(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turns any 3D model into a playable character, and builds three games with it."""


def _use_utf8() -> None:
    """Starts again if need be: a project's file names must mean the same on every machine."""
    if codecs.lookup(sys.getfilesystemencoding()).name != "utf-8" and not sys.flags.utf8_mode:
        os.environ["PYTHONUTF8"] = "1"
        if sys.stdout.encoding != "ascii":
            os.environ.setdefault("PYTHONIOENCODING", sys.stdout.encoding)
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main() -> None:
    _use_utf8()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a character's name must not fail the command.
            stream.reconfigure(errors="backslashreplace")
    # The matrices are small, and the other core is busy with textures and with Node.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A command makes few cycles, and looking for them takes a tenth of a quick ingest.
    gc.set_threshold(200_000)
    reuse_freed_memory()
    try:
        app_for(sys.argv[1:])(prog_name="monster-block")
    except MonsterBlockError as error:
        show_error(error)
        sys.exit(1)
    except MemoryError:
        show_error(
            ToolError(
                "monster-block", "it ran out of memory.", "Close other programs, or bring a lighter model."
            )
        )
        sys.exit(1)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        remedy = "Free some space" if full else "Check the path and its permissions"
        subject = error.filename2 or error.filename or "monster-block"
        show_error(
            ToolError(subject, f"{error.strerror or error}.", f"{remedy}, then run the command again.")
        )
        sys.exit(1)
    finally:
        gc.freeze()
