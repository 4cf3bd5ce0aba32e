"""Gathering what the report shows, with everything that it loads put inside it."""

import base64
import re
from pathlib import Path
from typing import Any

from pipeline import __version__
from pipeline.cast.character import Character
from pipeline.cast.profile import Profile
from pipeline.cast.report_files import Report
from pipeline.cast.report_tables import budgets, clip_cards
from pipeline.cast.wording import as_flag, flag_for
from pipeline.fonts.cut import cut_font
from pipeline.fonts.glyphs import (
    CHINESE,
    DISPLAY,
    FONT_STACKS,
    TEXT,
    TEXT_BOLD,
    Typeface,
    lacking,
    locate,
    visible_letters,
)
from pipeline.project import Project
from pipeline.support.cache import Cache
from pipeline.support.node import bundle
from pipeline.support.templating import render


def render_report(
    project: Project,
    character: Character[Any],
    profile: Profile[Any],
    sheet: bytes,
    template: str,
    **values: object,
) -> Report:
    """`template` is a game's, which extends report.html.jinja and takes `values`."""
    page = render(
        template,
        version=__version__,
        character=character,
        baked=character.baked,
        flag_for=flag_for,
        as_flag=as_flag,
        palette=project.palette,
        cards=clip_cards(character.baked),
        budgets=budgets(character.baked, profile.budget),
        fonts=_fonts(project, f"{character.names}{character.baked}"),
        font_stacks=FONT_STACKS,
        preview=character.preview and _base64(character.preview),
        model=_base64(character.model),
        script=_inlinable(bundle("src/report/main.ts").read_text(encoding="utf-8")),
        sheet=base64.b64encode(sheet).decode(),
        **values,
    )
    return Report(page, sheet)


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
