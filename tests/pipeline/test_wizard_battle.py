"""Building Team Wizard Battle in a project."""

import shutil
import zipfile

import pytest

from pipeline.games.wizard_battle.game import GAME
from pipeline.games.wizard_battle.tuning import game_tuning
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.support.errors import InputError
from pipeline.support.files import read_files
from pipeline.support.resources import DEFAULTS


def retune(project, text):
    (project.assets_dir / "wizard-battle" / "tuning.toml").write_text(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[speed]\ncritical = { under = 6 }", "must rise"),
        ("[battle]\nrounds = 30", "most_rounds"),
        ("[battle]\nround = 3", "Did you mean battle.rounds"),
    ],
)
def test_a_mistake_in_the_tuning_is_named(project, text, said):
    retune(project, text)
    with pytest.raises(InputError, match=said):
        game_tuning(project)


def test_a_projects_own_number_reaches_the_zip(project, cli):
    # What the repository has already baked need not be baked again.
    repository = Project(DEFAULTS)
    build_site(repository, GAME)
    with repository.lock():
        for name in ("characters", "fonts", "bundle"):
            shutil.copytree(repository.cache_dir / name, project.cache_dir / name)
    retune(project, "[difficulty]\nnormal = { boss_health = 432 }")
    built = cli("build", "--zip", "--game", "wizard-battle", "--project", project.root)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(project.root / "wizard-battle.zip") as zipped:
        assert {"index.html", "example.html", "team-wizard-battle.d.ts"} <= set(zipped.namelist())
        assert b'"bossHealth":432' in zipped.read("team-wizard-battle.js")


def test_monster_block_carries_none_of_it(default_dist):
    assert [name for name, content in read_files(default_dist).items() if b"wizard" in content.lower()] == []
