"""The flags that correct what ingest would choose by itself."""

from typing import Annotated, Any

import typer

from pipeline.rig.plans import PLANS

_OVERRIDES = "Choices that it otherwise makes itself"


def _override(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text, rich_help_panel=_OVERRIDES)


Body = Annotated[str | None, _override("FILE", "Among several files, the one whose mesh ships.")]
Hide = Annotated[list[str] | None, _override("MESH", "Leave this mesh out. May be repeated.")]
Keep = Annotated[
    list[str] | None, _override("MESH", "Ship this figure or prop, not another. May be repeated.")
]
Facing = Annotated[str | None, _override("+x|-x|+z|-z|DEGREES", "The way that the source looks.")]
Plan = Annotated[str | None, _override("PLAN", f"Its build: {', '.join(PLANS)}.")]
Up = Annotated[str | None, _override("+y|+z|-z", "The way that a bare mesh stands.")]
Rig = Annotated[
    bool, typer.Option("--rig", help="Rig it afresh, though it has a rig.", rich_help_panel=_OVERRIDES)
]
Idle = Annotated[str | None, _override("CLIP", "A clip's name, index or file, or 'supplied'.")]
Run = Annotated[str | None, _override("CLIP", "As --idle.")]
Claw = Annotated[str | None, _override("CLIP", "As --idle. Each takes a range, as in slash@1.8-2.6.")]
Height = Annotated[float | None, _override("H", "Its height in game units.")]
