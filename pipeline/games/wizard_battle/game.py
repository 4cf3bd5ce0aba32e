"""Team Wizard Battle, as the builder sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.project import Project
from pipeline.site.game import Content, Game, Progress
from pipeline.site.output import Output
from pipeline.support.resources import DEFAULTS, GAME_JS, TEMPLATES

if TYPE_CHECKING:
    from pipeline.project.locales import Locales

FOLDER = "wizard-battle"


def _content(project: Project, locales: Locales, output: Output, progress: Progress) -> Content:
    # Imported late: a build with nothing to do needs none of it.
    from pipeline.games.wizard_battle.content import content

    return content(GAME, project, locales, output, progress)


GAME = Game(
    GAME_JS / "src" / FOLDER / "main.ts", TEMPLATES / FOLDER, DEFAULTS / "locales" / FOLDER, _content, FOLDER
)
