"""From any rig and its clips to a character that idles, runs and claws on the spot, facing +Z."""

from dataclasses import dataclass, replace

from pipeline.findings import ROLES, Caution, ClipChoice, Decision, Role, SourceClip
from pipeline.gltf.model import Model
from pipeline.rig.settle import settle
from pipeline.stages.add_grip import add_grip
from pipeline.stages.cut_clips import Cut, cut_clip
from pipeline.stages.mend_scales import mend_scales
from pipeline.stages.normalise import ground, normalise
from pipeline.stages.orient import orient
from pipeline.stages.pick_clips import pick_clips
from pipeline.stages.supply_clips import supply_clip, supply_warning


@dataclass(frozen=True)
class Choices:
    """None leaves the decision to the pipeline."""

    facing: float | None = None
    """The way that the source faces, in degrees about Y from +Z toward +X."""
    idle: str | None = None
    """NAME, INDEX, FILE or FILE:NAME, with an optional @START-END in seconds; or "supplied"."""
    run: str | None = None
    claw: str | None = None
    hand: str | None = None
    """The bone that holds a car: its name, or #INDEX."""


@dataclass(frozen=True, eq=False)
class Animated:
    model: Model
    """One unit high."""
    facing: float
    hand: str
    run_speed: float | None
    """In heights a second."""
    clips: tuple[SourceClip, ...]
    choices: tuple[ClipChoice, ...]
    decisions: tuple[Decision, ...]
    warnings: tuple[Caution, ...]


def animate(model: Model, choices: Choices, claw_seconds: float) -> Animated:
    model, flattened, rescaled = mend_scales(model)
    skeleton, mended = settle(model)
    picks, clips = pick_clips(skeleton, {"idle": choices.idle, "run": choices.run, "claw": choices.claw})
    oriented = orient(skeleton, picks, choices.facing)
    skeleton, body = oriented.skeleton, oriented.skeleton.body
    cuts: dict[Role, Cut] = {}
    for role in ROLES:
        if role in picks:
            cut = cut_clip(skeleton, role, picks[role], claw_seconds)
        else:
            stance = cuts["idle"].take.pose.frames([0]) if cuts else body.neutral
            cut = supply_clip(skeleton, role, stance, claw_seconds)
        cuts[role] = replace(cut, take=ground(body, role, cut.take))
    model, factor = normalise(body, {role: cut.take for role, cut in cuts.items()})
    model, hand, grip = add_grip(model, skeleton, choices.hand)
    return Animated(
        model=model,
        facing=oriented.facing,
        hand=hand,
        run_speed=cuts["run"].speed and cuts["run"].speed * factor,
        clips=clips,
        choices=tuple(cut.choice for cut in cuts.values()),
        decisions=(Decision("skeleton", f"It is {skeleton.describe()}."), *mended, oriented.decision, grip),
        warnings=(
            *flattened,
            *dict.fromkeys(rescaled[pick.index] for pick in picks.values() if pick.index in rescaled),
            *oriented.warnings,
            *(warning for cut in cuts.values() for warning in cut.warnings),
            *(supply_warning(cuts[role].choice) for role in ROLES if role not in picks),
        ),
    )
