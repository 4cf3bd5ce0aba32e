"""What Monster Block puts into its site: the monsters, the tuning and the logo."""

from pipeline.cast.report_files import delete_outdated_report
from pipeline.cast.shipping import RosterEntry, load_roster, ship
from pipeline.games.monster_block.monster import Footprint
from pipeline.games.monster_block.profile import CLIP_NAMES, monster_profile
from pipeline.games.monster_block.report import ReportData
from pipeline.games.monster_block.tuning import game_tuning, read_tuning
from pipeline.project import Project
from pipeline.project.locales import Locales
from pipeline.project.recipe import RECIPE
from pipeline.rig.roles import GRIP
from pipeline.site.game import Content, Progress
from pipeline.site.logo import logo_svg
from pipeline.site.output import Output
from pipeline.support.typescript import type_of


class _MonsterEntry(RosterEntry):
    footprint: Footprint


def content(project: Project, locales: Locales, output: Output, progress: Progress) -> Content:
    tuning, default, logo = read_tuning(project), project.site.roster.default, logo_svg(project)
    profile = monster_profile(tuning)
    cast, warnings = load_roster(project, profile, locales.strings, progress)
    roster: list[_MonsterEntry] = [
        {**ship(output, project, monster, locales.strings), "footprint": monster.details.footprint}
        for monster in cast
    ]
    for monster in cast:
        delete_outdated_report(project, monster)
    default_first = sorted(cast, key=lambda monster: monster.id != default)
    return Content(
        data={
            "tuning": game_tuning(tuning),
            "roster": roster,
            "defaultMonster": default,
            "gripName": GRIP,
            "logoSvg": logo,
        },
        page_values={"roster": roster, "logo_svg": logo},
        names={project.characters_dir / monster.id / RECIPE: monster.names for monster in cast},
        previews=[monster.preview for monster in default_first if monster.preview],
        warnings=warnings,
        types={
            "clip_names": CLIP_NAMES,
            "character_type": type_of(_MonsterEntry),
            "report_type": type_of(ReportData),
        },
    )
