"""The command line: arguments and display, nothing else."""

import codecs
import errno
import gc
import io
import os
import sys
from typing import Annotated

import typer

from pipeline import __version__
from pipeline.cli import bestia, characters, generate, lesson, rig, site, studio, verify
from pipeline.cli.common import show_error
from pipeline.support.errors import MonsterBlockError, ToolError
from pipeline.support.memory import reuse_freed_memory

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (
    site.init,
    characters.ingest,
    studio.studio,
    rig.rig,
    characters.remove,
    characters.restore,
    lesson.lesson,
    site.build,
    site.play,
    generate.generate,
    verify.verify,
):
    app.command()(command)
app.add_typer(bestia.app, name="bestia")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(__version__)
        raise typer.Exit


@app.callback()
def _monster_block(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turns rigged characters into a static Three.js game: 45 seconds to wreck a toy city."""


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
        app(prog_name="monster-block")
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
