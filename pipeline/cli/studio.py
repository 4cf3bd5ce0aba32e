"""The command that serves the studio."""

import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.common import ProjectOption, progress, say
from pipeline.project import Project


def studio(
    project: ProjectOption = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 0,
) -> None:
    """Add and correct characters by eye, in the browser."""
    from pipeline.studio.page import make_page
    from pipeline.studio.server import serving_studio
    from pipeline.support.serve import open_in_browser

    opened = Project(project)
    with suppress(KeyboardInterrupt):
        with progress() as show:
            show("Preparing the studio")
            page = make_page(opened)
        with serving_studio(opened, page, port) as address:
            say(f"The studio is at {address} (Ctrl+C stops)")
            # Some browsers' commands return only when the browser closes.
            threading.Thread(target=open_in_browser, args=[address], daemon=True).start()
            # On Windows, Ctrl+C interrupts a sleep but not a wait on a lock or an event.
            while True:
                time.sleep(3600)
