"""Gathering what the report shows, with everything that it loads put inside it."""

from __future__ import annotations

import base64
import re
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline import __version__
from pipeline.cache import Cache
from pipeline.character import Character
from pipeline.findings import Findings
from pipeline.node import bundle
from pipeline.project import Project
from pipeline.report.figures import budgets, clip_cards, street_plans
from pipeline.site.fonts import FONT_STACKS, cut_font
from pipeline.site.glyphs import CHINESE, DISPLAY, TEXT, TEXT_BOLD, Typeface, lacking, locate, visible_letters
from pipeline.templating import render

if TYPE_CHECKING:
    from pipeline.playtest import Playtest

_FLOORS_FOR_SCALE = 3


def render_report(
    project: Project, character: Character, findings: Findings, playtest: Playtest | None
) -> str:
    return render(
        "report.html.jinja",
        version=__version__,
        character=character,
        findings=findings,
        playtest=playtest,
        tuning=project.tuning,
        palette=project.palette,
        cards=clip_cards(findings),
        budgets=budgets(findings, project.tuning),
        plans=street_plans(character, findings.fit, project.tuning),
        facts=_viewer_facts(project, character, findings),
        fonts=_fonts(project, f"{character.names}{findings}"),
        font_stacks=FONT_STACKS,
        preview=character.preview and _base64(character.preview),
        model=_base64(character.model),
        script=_inlinable(bundle("src/report/main.ts").read_text(encoding="utf-8")),
    )


def _viewer_facts(project: Project, character: Character, findings: Findings) -> dict[str, object]:
    """`ReportData` in game_js/src/report/data.ts."""
    palette, city, fit = project.palette, project.tuning.city, findings.fit
    floors = min(max(_FLOORS_FOR_SCALE, city.min_floors), city.max_floors)
    return {
        "height": character.height,
        "footprint": character.footprint,
        "circle": {"x": fit.centre[0], "z": fit.centre[1], "radius": fit.diameter / 2},
        "building": {"plan": city.min_plan, "floors": floors, "floorHeight": city.floor_height},
        "colours": {
            **{name: palette["light"][name] for name in ("sky", "bounce", "sun", "fill")},
            "shadow": palette["scene"]["table_shadow"],
            "road": palette["scene"]["road"],
            "pavement": palette["scene"]["pavement"],
            "wall": palette["buildings"]["terracotta"],
            "ledge": palette["trim"]["ledge"],
            "window": palette["trim"]["window"],
            "footprint": palette["ui"]["action"],
            "arrow": palette["ui"]["tripo"],
        },
    }


def _fonts(project: Project, text: str) -> list[tuple[Typeface, str]]:
    """The Latin faces, and whatever Chinese the names of the character, its files and its clips need."""
    chinese = locate(CHINESE, lacking(TEXT, visible_letters(text)))
    cuts = [
        cut_font(Cache(project.cache_dir), CHINESE, subset, letters) for subset, letters in chinese.items()
    ]
    latin = [(face, _base64(face.file("latin"))) for face in (DISPLAY, TEXT, TEXT_BOLD)]
    return [*latin, *((CHINESE, _base64(cut)) for cut in cuts)]


def _base64(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def _inlinable(script: str) -> str:
    """Either of these sequences, even inside a string, would upset the element that holds the script."""
    return re.sub(r"<(?=/script|!--)", r"\\x3C", script, flags=re.IGNORECASE)
