"""The generate command."""

from __future__ import annotations

import re
from dataclasses import replace as changed
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.common import (
    ChineseNameOption,
    NameOption,
    ProjectOption,
    QuickOption,
    ReplaceOption,
    progress,
    say,
)
from pipeline.project import Project
from pipeline.support.errors import InputError

if TYPE_CHECKING:
    from pipeline.tripo.run import Quote

_AFTER_A_MISHAP = "After a mishap"


def generate(
    prompt: Annotated[
        str | None, typer.Argument(metavar="PROMPT", help="The monster, in a few words.")
    ] = None,
    image: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PNG or JPEG of the monster, in place of a prompt.")
    ] = None,
    character_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Its id. Alone, resumes what was begun under it.")
    ] = None,
    name: NameOption = None,
    name_zh: ChineseNameOption = None,
    height: Annotated[float | None, typer.Option(metavar="H", help="Its height in game units.")] = None,
    facing: Annotated[str | None, typer.Option(metavar="WAY", help="As for ingest.")] = None,
    replace: ReplaceOption = False,
    quick: QuickOption = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Spend credits without asking.")] = False,
    restart: Annotated[
        bool, typer.Option("--restart", help="Set aside what this id has, and pay for a new model.")
    ] = False,
    task: Annotated[
        str | None,
        typer.Option(
            metavar="TASK_ID",
            help="The task that an unanswered request began.",
            rich_help_panel=_AFTER_A_MISHAP,
        ),
    ] = None,
    resend: Annotated[
        bool,
        typer.Option("--resend", help="Send an unanswered request again.", rich_help_panel=_AFTER_A_MISHAP),
    ] = False,
    project: ProjectOption = Path(),
) -> None:
    """Make a character through Tripo, then ingest it. Costs credits; needs TRIPO_API_KEY."""
    if prompt is not None and image is not None:
        raise typer.BadParameter("Give a prompt or --image, not both.")
    if prompt is None and image is None and (restart or character_id is None):
        raise typer.BadParameter("Give a prompt, or --image FILE.")
    from pipeline.cast.options import IngestOptions, check_options
    from pipeline.cli.summary import show_summary
    from pipeline.games.monster_block.ingest import ingest
    from pipeline.games.monster_block.profile import CLIP_NAMES
    from pipeline.games.monster_block.tuning import read_tuning
    from pipeline.tripo.client import Clock
    from pipeline.tripo.generate import Order, generate_character
    from pipeline.tripo.subject import from_picture, from_prompt

    opened = Project(project)
    subject = from_picture(image) if image else None if prompt is None else from_prompt(prompt)
    if character_id is None:
        character_id = _id_from(name or (image.stem if image else prompt or ""))
    options = IngestOptions(
        id=character_id,
        name=name,
        name_zh=name_zh,
        height=height,
        facing=facing,
        replace=replace,
        quick=quick,
    )
    # Whatever ingest would refuse about the options is refused now, while it is free.
    check_options(opened, options)

    order = Order(character_id, subject, restart, task, resend)
    generated = generate_character(
        opened,
        order,
        read_tuning(opened).character.max_triangles,
        partial(_agree, yes=yes),
        progress,
        Clock(),
    )
    kept = generated.files[0].parent
    say(f"Tripo charged {generated.credits:g} credits in all. Its files are kept in {kept}.")
    idle, run, claw = map(generated.clips.get, CLIP_NAMES)
    options = changed(options, files=generated.files, idle=idle, run=run, claw=claw)
    try:
        with progress() as show:
            result = ingest(opened, options, show)
    except InputError as error:
        error.add_note(
            f"\nTrying again is free: `monster-block generate --id {character_id}`, with other options."
        )
        raise
    show_summary(result)


def _id_from(text: str) -> str:
    from pipeline.project.names import safe_id

    opening = re.sub(r"^(an?|the)\s+", "", text.strip(), flags=re.IGNORECASE).split(",")[0]
    return safe_id(" ".join(opening.split()[:3]))


def _agree(offer: Quote, yes: bool) -> None:
    for step in offer.steps:
        say(f"  {step.title:<22}{'?' if step.price is None else step.price:>4}")
    unpriced = any(step.price is None for step in offer.steps)
    more = ", and the price of this model version, which is not known" if unpriced else ""
    say(f"Estimate: {offer.credits} credits (${offer.credits / 100:.2f}){more}.")
    held = f", and {offer.account.frozen:g} held for running tasks" if offer.account.frozen else ""
    say(f"Balance: {offer.account.balance:g} credits{held}.")
    try:
        agreed = yes or typer.confirm("Spend them?")
    except typer.Abort:
        say()
        agreed = False
    if not agreed:
        raise InputError("generate", "the spending was not agreed to.", "Answer y, or add --yes.")
