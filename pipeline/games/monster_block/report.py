"""Monster Block's parts of the artist's report: the street in the viewer, the fit and the playtest."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from pipeline.cast.cached import load_folder
from pipeline.cast.report_files import Report
from pipeline.games.monster_block.monster import Footprint, Monster
from pipeline.games.monster_block.profile import monster_profile
from pipeline.games.monster_block.tuning import Tuning, read_tuning
from pipeline.project import Project
from pipeline.support.resources import DEFAULTS

if TYPE_CHECKING:
    from pipeline.games.monster_block.playtest import Playtest

_FLOORS_FOR_SCALE = 3


class _Circle(TypedDict):
    x: float
    z: float
    radius: float


class _Building(TypedDict):
    plan: float
    floors: int
    floorHeight: float


class _Colours(TypedDict):
    sky: str
    bounce: str
    sun: str
    fill: str
    shadow: str
    road: str
    pavement: str
    wall: str
    ledge: str
    window: str
    awning: str
    door: str
    roof: str
    footprint: str
    arrow: str


class _Scenery(TypedDict):
    building: _Building
    colours: _Colours


class ReportData(_Scenery):
    height: float
    footprint: Footprint
    circle: _Circle


@dataclass(frozen=True)
class StreetPlan:
    """Seen from above with +Z up the page, so x runs to the left. The origin is the middle of the road."""

    place: str
    room: float
    turns: bool
    buildings: list[tuple[float, float]]
    """Their centres."""
    outline: list[tuple[float, float]]
    circle: tuple[float, float]


def monster_sheet(project: Project, tuning: Tuning, monster: Monster) -> bytes:
    from pipeline.cast.sheet import contact_sheet
    from pipeline.gltf.read import read_model

    reference = reference_monster(project)
    for_scale = (reference.names["en"], read_model(reference.model))
    return contact_sheet(read_model(monster.model), monster_profile(tuning).roles, for_scale, project.palette)


def monster_report(
    project: Project, tuning: Tuning, monster: Monster, playtest: Playtest | None, sheet: bytes
) -> Report:
    from pipeline.cast.report import render_report

    return render_report(
        project,
        monster,
        monster_profile(tuning),
        sheet,
        "monster-block/report.html.jinja",
        playtest=playtest,
        tuning=tuning,
        plans=_street_plans(monster, tuning),
        viewer=_viewer_data(project, tuning, monster),
    )


def reference_monster(project: Project) -> Monster:
    """The packaged default, whatever the project has done with its own copy."""
    packaged = Project(DEFAULTS)
    name = packaged.site.roster.default
    return load_folder(project, monster_profile(read_tuning(packaged)), name, packaged.characters_dir / name)


def _viewer_data(project: Project, tuning: Tuning, monster: Monster) -> ReportData:
    fit = monster.details
    return {
        "height": monster.height,
        "footprint": fit.footprint,
        "circle": {"x": fit.centre[0], "z": fit.centre[1], "radius": fit.diameter / 2},
        **scenery_data(project, tuning),
    }


def scenery_data(project: Project, tuning: Tuning) -> _Scenery:
    """What a viewer needs to draw a monster's surroundings."""
    palette, city = project.palette, tuning.city
    light, scene = palette["light"], palette["scene"]
    floors = min(max(_FLOORS_FOR_SCALE, city.min_floors), city.max_floors)
    return {
        "building": {"plan": city.min_plan, "floors": floors, "floorHeight": city.floor_height},
        "colours": {
            "sky": light["sky"],
            "bounce": light["bounce"],
            "sun": light["sun"],
            "fill": light["fill"],
            "shadow": scene["table_shadow"],
            "road": scene["road"],
            "pavement": scene["pavement"],
            "wall": palette["buildings"]["terracotta"],
            "ledge": palette["trim"]["ledge"],
            "window": palette["trim"]["window"],
            "awning": palette["trim"]["awning_cool"],
            "door": palette["trim"]["door"],
            "roof": palette["trim"]["roof_felt"],
            "footprint": palette["ui"]["action"],
            "arrow": palette["ui"]["tripo"],
        },
    }


def _street_plans(monster: Monster, tuning: Tuning) -> list[StreetPlan]:
    spacing, streets, fit = tuning.city.spacing, tuning.streets, monster.details
    across = [x for x, _ in fit.footprint]

    def plan(place: str, room: float, turns: bool, rows: list[float]) -> StreetPlan:
        # Where it cannot turn it walks down the middle, which its circle's centre need not be on.
        middle = fit.centre[0] if turns else (min(across) + max(across)) / 2
        buildings = [(side * spacing / 2, row * spacing) for side in (-1, 1) for row in rows]
        outline = [(middle - x, fit.centre[1] - z) for x, z in fit.footprint]
        return StreetPlan(place, room, turns, buildings, outline, (middle - fit.centre[0], 0.0))

    return [
        plan("narrowest street", streets.street, fit.kind == "anywhere", [-1, 0, 1]),
        plan("narrowest crossing", streets.crossing, True, [-0.5, 0.5]),
    ]
