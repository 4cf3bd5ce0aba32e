"""The four tasks that make a character: what each asks for, and what it costs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pipeline.project import Project
from pipeline.tripo.client import Client
from pipeline.tripo.job import Job
from pipeline.tripo.subject import AVOID, styled

CLIPS: dict[str, str] = {"idle": "idle", "run": "run", "slash": "claw"}
"""Tripo's presets, and the role that each plays."""
# Credits from a prompt and from a picture, by model family.
_MODEL_PRICES = {"v3.1": (20, 30), "P1": (40, 50), "P2": (110, 110)}
_RIG_PRICE = 25
_CLIP_PRICE = 10
# The range that every model family accepts.
_FACES = (50, 20_000)

Body = dict[str, Any]


@dataclass(frozen=True)
class Step:
    name: str
    """Its key in the job record, and the stem of the files that it delivers."""
    title: str
    route: str
    price: int | None
    """In credits; None for a model version whose price is not known."""
    body: Callable[[Client], Body]
    delivers_model: bool = True


def plan(project: Project, job: Job, triangles: int) -> tuple[Step, ...]:
    settings, record = project.site.tripo, job.record
    faces = min(max(triangles, _FACES[0]), _FACES[1])
    prices = _MODEL_PRICES.get(settings.generation_model.split("-")[0])

    def model(client: Client) -> Body:
        look = {"model": settings.generation_model, "face_limit": faces, "texture": True, "pbr": False}
        if record.picture is None:
            return {"prompt": styled(record.prompt or ""), "negative_prompt": AVOID} | look
        picture = job.folder / record.picture
        return {
            "input": client.upload(picture.name, picture.read_bytes(), f"image/{picture.suffix[1:]}")
        } | look

    def check(_: Client) -> Body:
        return {"input": record.steps["model"].task}

    def rig(_: Client) -> Body:
        skeleton = {"model": settings.rig_model, "rig_type": "biped", "spec": "tripo", "out_format": "glb"}
        return {"input": record.steps["model"].task} | skeleton

    def animate(_: Client) -> Body:
        rigged = record.steps["rigged"]
        # The presets belong to the version that made the rig, which the settings may no longer name.
        prefix = "preset:biped:" if rigged.request["model"].startswith("v1.") else "preset:"
        is_old = rigged.request["model"].startswith(("v1.", "v2."))
        in_place = settings.animate_in_place
        return {
            "input": rigged.task,
            "animations": [prefix + clip for clip in CLIPS],
            "animate_in_place": not is_old if in_place == "auto" else in_place,
            "export_with_geometry": True,
            "out_format": "glb",
        }

    source = "image" if record.picture else "text"
    price = prices[source == "image"] if prices else None
    return (
        Step("model", "Model", f"generation/{source}-to-model", price, model),
        Step("check", "Rig check", "animations/rig-check", 0, check, delivers_model=False),
        Step("rigged", "Rig", "animations/rig", _RIG_PRICE, rig),
        Step("animated", "Idle, run and slash", "animations/retarget", _CLIP_PRICE * len(CLIPS), animate),
    )
