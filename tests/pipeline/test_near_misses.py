"""Names and keys that are nearly right are understood or named, and never stop a build."""

import os
import shutil
import tomllib
from urllib.parse import unquote, urlsplit

import pytest

from devtools.figures import animated, idle, run, slash
from pipeline.cast.removal import remove
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.project.locales import language_meant
from tests.pipeline.documents import GLB, as_gltf, opened
from tests.pipeline.editing import append, edit, rebuilt, restored, shipped, shipped_data
from tests.pipeline.test_true_cache import RELEASED_FBX


@pytest.fixture
def recipe(warm_project):
    return warm_project.characters_dir / "bolt" / "character.toml"


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        *((key, "zh-Hans") for key in ("zh", "zh-hans", "zh-CN", "ZH_cn", "zh-Hans-CN")),
        *((key, None) for key in ("zh-TW", "zh-Hant", "de", "pt", "facing")),
        ("fr-CA", "fr"),
        ("pt_br", "pt-BR"),
    ],
)
def test_a_loose_language_tag(key, meant):
    assert language_meant(key, ["en", "fr", "pt-BR", "pt-PT", "zh-Hans"]) == meant


def test_a_name_under_a_loose_tag_ships_and_one_under_no_language_is_named(warm_project, recipe):
    edit(recipe, "zh-Hans =", 'de = "Blitz"\nzh-CN =')
    built = rebuilt(warm_project)
    assert shipped(built, "bolt")["names"] == {"en": "Bolt", "zh-Hans": "蓝电"}
    assert [warning.partition(" in ")[0] for warning in built.warnings] == ["bolt: de under [names]"]


def test_a_choice_at_the_end_of_the_recipe_takes_effect_and_a_rerun_moves_it(add, warm_project):
    added = add(GLB)
    append(added.recipe, 'facing = "-x"')
    built = rebuilt(warm_project)
    assert "facing stands under [names], and was taken" in built.warnings[0]
    rerun = add(id="figure")
    assert built.files["assets/figure-animated.glb"] == rerun.character.model.read_bytes()
    written = tomllib.loads(added.recipe.read_text())
    assert (rerun.character.baked.chosen["facing"], written["facing"], written["names"]) == (
        270,
        "-x",
        {"en": "Figure"},
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("height = 3", "height stands under [names], and is ignored"),
        ('facing = "sideways"', "facing stands under [names], and is ignored"),
        ('claw = "no such clip"', "the build fails with them"),
    ],
)
def test_a_misplaced_choice_that_cannot_be_used_only_warns(built_project, recipe, line, said):
    before = rebuilt(built_project).files
    append(recipe, line)
    built = rebuilt(built_project)
    assert built.files == before
    assert said in " ".join(built.warnings)


def test_misnamed_files_are_read_and_named(warm_project):
    assets, locales = warm_project.assets_dir, warm_project.locales_dir
    edit((assets / "tuning.toml").rename(assets / "Tuning.toml"), "speed = 5.5", "speed = 7")
    edit((locales / "en.toml").rename(locales / "en.TOML"), 'play = "Play"', 'play = "Go"')
    (locales / "fr.toml.txt").write_text('[home]\nplay = "Jouer"')
    built = rebuilt(warm_project)
    data = shipped_data(built)
    assert data["tuning"]["monster"]["speed"] == 7
    assert [data["strings"][language]["home.play"] for language in ("en", "fr")] == ["Go", "Jouer"]
    for name in ("Tuning.toml", "en.TOML", "fr.toml.txt"):
        assert f"{name} was read as" in " ".join(built.warnings)


@pytest.mark.parametrize(
    "name",
    [
        "source_assets/Tuning.toml",
        "source_assets/tunning.toml",
        "source_assets/Palette.toml",
        "source_assets/brand/logo.png",
        "source_assets/characters/rex.glb",
        "source_assets/characters/rex/Character.toml",
        "locales/en.toml.txt",
        "locales/fr.toml.txt",
        "locales/de.txt",
    ],
)
def test_a_file_that_cannot_be_used_is_named(warm_project, name):
    (warm_project.assets_dir / "palette.toml").unlink()
    (file := warm_project.root / name).parent.mkdir(exist_ok=True)
    file.write_text("not TOML")
    _ = read_tuning(warm_project), warm_project.palette, warm_project.locales()
    (warning,) = warm_project.warnings()
    assert f"{file.name} is not" in warning


def test_the_roster_is_edited_in_the_misnamed_file_that_is_read(project):
    (project.assets_dir / "site.toml").rename(project.assets_dir / "Site.toml")
    remove(project, "munch")
    assert not (project.assets_dir / "site.toml").exists()
    assert Project(project.root).site.roster.default == "bongo"


def test_a_folder_copied_by_hand_ships_at_working_addresses_and_can_be_managed(add, warm_project, recipe):
    copy = shutil.copytree(recipe.parent, warm_project.characters_dir / "Bolt #2")
    edit(copy / "character.toml", 'file_stem = "bolt"', "")
    built = rebuilt(warm_project)
    for key in ("model", "preview"):
        assert unquote(urlsplit(shipped(built, "Bolt #2")[key]).path) in built.files
    assert add(id="Bolt #2").character.id == "Bolt #2"
    remove(warm_project, "Bolt #2")
    assert not copy.exists()
    restored(warm_project, "Bolt #2", replace=False)
    assert rebuilt(warm_project).files == built.files


def gbk(name):
    return os.fsdecode(name.encode("gbk"))


def test_gbk_names_are_stored_as_text(add, export, warm_project):
    export(bytes(opened()[1]), gbk("数据.bin"))
    added = add(export(as_gltf("数据.bin"), gbk("怪兽.gltf")))
    assert added.character.names == {"en": "怪兽"}
    assert sorted(path.name for path in (added.recipe.parent / "source").iterdir()) == [
        "怪兽.gltf",
        "数据.bin",
    ]
    assert shipped(rebuilt(warm_project), added.character.id)["names"]["en"] == "怪兽"


@pytest.mark.blender
def test_an_fbx_with_a_gbk_name_then_builds_without_blender(add, tmp_path, monkeypatch):
    folder = shutil.copytree(RELEASED_FBX / "source", tmp_path / gbk("模型"))
    added = add((folder / "tin.fbx").rename(folder / gbk("铁人.fbx")))
    assert added.character.baked.after.texture_side == 32
    monkeypatch.setattr("pipeline.blender.available", lambda: False)
    assert add(id=added.character.id, height=3).character.names == {"en": "铁人"}


def test_chinese_names_work_under_an_ascii_locale(warm_project, export, cli):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in (
        ["ingest", export(GLB, "怪兽.glb"), "--id", "rex", "--name-zh", "小龙", "--quick"],
        ["build"],
    ):
        done = cli(*command, cwd=warm_project.root, env=ascii_only)
        assert done.returncode == 0, done.stderr
    assert shipped(rebuilt(warm_project), "rex")["names"] == {"en": "Rex", "zh-Hans": "小龙"}
    assert (warm_project.characters_dir / "rex" / "source" / "怪兽.glb").is_file()


def test_escape_codes_never_reach_the_terminal(project, export, cli):
    model = write_glb(animated(idle("\x1b]0;title\x07idle"), run(), slash()))
    done = cli("ingest", export(model, "\x1b]0;a\x07.glb"), "--claw", "none", "--quick", cwd=project.root)
    assert "it has no clip" in done.stderr
    assert not {"\x1b", "\x07"} & set(done.stdout + done.stderr)


def test_a_secret_that_a_build_would_refuse_is_refused_at_ingest(refusal):
    assert "it would publish a Tripo key" in refusal(GLB, name="tsk_" + "a1" * 10)
