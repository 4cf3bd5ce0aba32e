"""Tuning, palette, site settings and locales, as people edit them."""

import pytest

from pipeline.games.monster_block.tuning import read_tuning
from pipeline.project import Project
from pipeline.project.roster import add_to_order, remove_from_order
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS
from tests.pipeline.editing import edit

TUNING, PALETTE, SITE = (f"source_assets/{name}.toml" for name in ("tuning", "palette", "site"))


def read_all(root):
    project = Project(root)
    return read_tuning(project), project.palette, project.site, project.locales().strings


def refusal(project, name, text):
    (project.root / name).write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as refused:
        read_all(project.root)
    assert refused.value.subject == str(project.root / name)
    return str(refused.value)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (TUNING, "[monster]\nsped = 6", "monster.sped is not a known key.\nDid you mean monster.speed?"),
        (TUNING, '[monster]\nspeed = "fast"', "monster.speed cannot be 'fast'"),
        (TUNING, "[monster]\nspeed = nan", "monster.speed cannot be nan"),
        (TUNING, "[monster]\nspeed = true", "monster.speed cannot be True"),
        (TUNING, "monster = 3", "monster cannot be 3.\nIt should be a table."),
        (TUNING, "format = 1\n\n[monster]\nspeed = 6,5", "line 4"),
        (TUNING, "[monster]\nspeed = 6,5", "Write a decimal point, as in speed = 6.5."),
        (TUNING, "[round]\nseconds = 45s\n", "with no unit"),
        (TUNING, "[round]\nseconds = 4\nseconds = 5\n", "stated twice"),
        (TUNING, "[round]\nseconds ＝ 4\n", "English keyboard"),
        (TUNING, "[round]\nseconds =\u00a04\n", "English keyboard"),
        (TUNING, "```toml\n[round]\nseconds = 4\n```\n", "Delete the lines that start with ```"),
        (SITE, "public_url = “x”\n", "straight quotes"),
        (TUNING, "format = 2", "Upgrade"),
        (TUNING, 'format = "1"', "Write format = 1"),
        (PALETTE, '[ui]\ninc = "x"', "Did you mean ui.ink?"),
        (PALETTE, '[ui]\nink = "dark"', "ui.ink cannot be 'dark'"),
        (SITE, 'public_url = "example.com"', "public_url: it should be a whole address"),
        (SITE, '[posthog]\nhost = "https://a.example; script-src *"', "posthog.host"),
        (SITE, '[tripo]\nbase_url = "http://a.example/v3"', "should start with https://"),
        (SITE, '[roster]\norder = "munch"', "roster.order cannot be 'munch'"),
        (SITE, '[brand]\nlink = "javascript:alert(1)"', "brand.link: it should be a whole address"),
        ("locales/en.toml", '[page]\ntitel = "x"', "Did you mean page.title?"),
        ("locales/en.toml", "[page]\ntitle = 4", "page.title cannot be 4"),
        ("locales/zh-Hans.toml", '[page]\ntitle = "{x}"', "page.title has {x}.\nIt takes no placeholder."),
        ("locales/fr.toml", '[language]\nname = "Français"', "has no translation"),
        ("locales/French copy.toml", "", "not a language tag"),
    ],
)
def test_a_mistake_names_its_file_and_key(project, name, text, said):
    assert said in refusal(project, name, text)


def test_a_translation_must_keep_its_placeholders(project):
    key = next(key for key, text in project.locales().strings["en"].items() if "{" in text)
    assert f"{key} has no placeholder" in refusal(project, "locales/zh-Hans.toml", f'{key} = "分"')


@pytest.mark.parametrize("prefix", ["phx_", "phs_", "pha_", "phr_"])
def test_a_private_posthog_key_is_refused_without_being_repeated(project, prefix):
    said = refusal(project, SITE, f'[posthog]\nkey = "{prefix}hush"')
    assert "posthog.key" in said
    assert "hush" not in said


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(project, encoding):
    for file in [*project.assets_dir.glob("*.toml"), *project.locales_dir.glob("*.toml")]:
        file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_all(project.root) == read_all(DEFAULTS)


def test_another_encoding_is_named_by_line(project):
    (project.locales_dir / "zh-Hans.toml").write_text('[page]\ntitle = "怪兽"', encoding="gbk")
    with pytest.raises(InputError, match="line 2 is not UTF-8"):
        read_all(project.root)


def test_a_project_states_only_what_it_changes(project):
    (project.root / TUNING).write_text("[monster]\nspeed = 7")
    (project.root / PALETTE).unlink()
    (project.locales_dir / "en.toml").write_text('[page]\ntitle = "Smash"')
    (project.locales_dir / "zh-Hans.toml").unlink()
    packaged = Project(DEFAULTS)
    assert (read_tuning(project).monster.speed, read_tuning(project).claw) == (7, read_tuning(packaged).claw)
    assert project.palette == packaged.palette
    assert project.locales().strings["en"] == packaged.locales().strings["en"] | {"page.title": "Smash"}
    assert project.locales().strings["zh-Hans"] == packaged.locales().strings["zh-Hans"]


def test_a_string_from_a_later_release_falls_back_to_english(project):
    (project.locales_dir / "en.toml").write_text('[page]\ntitle = "Smash"')
    (project.locales_dir / "fr.toml").write_text('[page]\ntitle = "Boum"')
    assert project.locales().strings["fr"] == project.locales().strings["en"] | {"page.title": "Boum"}
    assert "fr.toml shows English for" in project.locales().warnings[0]


def test_a_translation_with_no_english_beside_it_outlives_a_new_string(project):
    (project.locales_dir / "en.toml").rename(project.locales_dir / "fr.toml")
    edit(project.locales_dir / "fr.toml", 'play = "Play"\n', "")
    assert project.locales().strings["fr"]["home.play"] == "Play"
    assert project.locales().warnings == ("fr.toml shows English for home.play. Add the translations.",)


def test_editing_the_roster_keeps_comments_and_hands_on_the_default(project):
    first, *others = project.roster()
    comments = [line for line in (project.root / SITE).read_text().splitlines() if line.startswith("#")]
    remove_from_order(project, first)
    add_to_order(project, first)
    assert project.roster() == [*others, first]
    assert project.site.roster.default == others[0]
    assert set(comments) <= set((project.root / SITE).read_text().splitlines())
