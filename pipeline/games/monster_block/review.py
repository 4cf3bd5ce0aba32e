"""What a full ingest adds. The bot plays in Node while the checks and the pictures are done here."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from pipeline.cast.attempt import Attempt
from pipeline.cast.report_files import Report
from pipeline.games.monster_block.monster import Fit, Monster
from pipeline.games.monster_block.playtest import Playtest, playtesting, require_playable
from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.report import monster_report, monster_sheet
from pipeline.games.monster_block.tuning import Tuning
from pipeline.project import Project
from pipeline.support.errors import InputError


def review_monster(
    project: Project, tuning: Tuning, tried: Attempt[Fit], progress: Callable[[str], None]
) -> tuple[Attempt[Fit], Playtest, Report]:
    with playtesting(project, tried.character, _others(project, tried.character)) as outcome:
        # Imported late, so that the bot need not wait for it.
        from pipeline.cast.review import review

        tried = review(tried, progress)
        sheet = monster_sheet(project, tuning, tried.character)
        progress("Playtesting")
        played = outcome()
    require_playable(played, tried.character.id)
    progress("Writing the report")
    return tried, played, monster_report(project, tuning, tried.character, played, sheet)


def _others(project: Project, monster: Monster) -> Iterator[Monster]:
    for other in project.roster():
        # They are only for comparison, so another character's fault is left for the build to report.
        with suppress(InputError):
            if other != monster.id:
                yield load_monster(project, other)
