"""What Monster Block puts into its site: the monsters, the tuning and the logo."""

from pipeline.cast.report_files import delete_outdated_report
from pipeline.cast.shipping import RosterEntry, load_roster, ship
from pipeline.games.monster_block.monster import Footprint
from pipeline.games.monster_block.profile import CLIP_NAMES, monster_profile
from pipeline.games.monster_block.report import ReportData
from pipeline.games.monster_block.tuning import game_tuning, read_tuning
from pipeline.project import Project
from pipeline.project.locales import Locales
from pipeline.project.reading import read_flat
from pipeline.project.recipe import RECIPE
from pipeline.rig.roles import GRIP
from pipeline.site.game import Content, Progress
from pipeline.site.logo import LogoShapes, add_logo
from pipeline.site.output import Output
from pipeline.support.resources import DEFAULTS
from pipeline.support.typescript import type_of

_SLOGAN = "tripo.about"
_HOME_STRINGS = (
    "home.",
    "block.",
    "controls.",
    "tripo.",
    "challenge.target",
    "challenge.ghost",
    "paste.heading",
)


class _MonsterEntry(RosterEntry):
    footprint: Footprint


def content(project: Project, locales: Locales, output: Output, progress: Progress) -> Content:
    tuning, default, logo = read_tuning(project), project.site.roster.default, add_logo(output, project)
    profile = monster_profile(tuning)
    cast, warnings = load_roster(project, profile, [*locales.strings, *locales.dropped], progress)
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
            "logoShapes": logo.shapes,
        },
        page_values={"roster": roster, "logo": logo.page, "logo_link": project.site.brand.link},
        names={
            project.characters_dir / monster.id / RECIPE: {
                str(language): name for language, name in entry["names"].items()
            }
            for monster, entry in zip(cast, roster, strict=True)
        },
        first_screen=_HOME_STRINGS,
        previews=[monster.preview for monster in default_first if monster.preview],
        warnings=[*warnings, *logo.warnings, *_slogan_warnings(project, locales)],
        types={
            "clip_names": CLIP_NAMES,
            "character_type": type_of(_MonsterEntry),
            "logo_type": type_of(LogoShapes),
            "report_type": type_of(ReportData),
        },
    )


def _slogan_warnings(project: Project, locales: Locales) -> list[str]:
    """A logo with a link of its own is not Tripo's, so Tripo's slogan should not stand beside it."""
    if not project.site.brand.link:
        return []
    packaged = {read_flat(file).get(_SLOGAN) for file in DEFAULTS.glob("locales/*.toml")}
    return [
        f"Your logo is followed by Tripo's slogan, {table[_SLOGAN]!r}. "
        f"Change {_SLOGAN} in locales/{language}.toml."
        for language, table in locales.strings.items()
        if table[_SLOGAN] in packaged
    ]
