"""What release 0269905 wrote still opens whole, through the command line alone. The data is never edited."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

DATA = Path(__file__).parent / "data" / "0269905"
CHARACTERS = json.loads((DATA / "characters.json").read_bytes())
CAST = ["munch", "bongo", "bolt"]


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def succeeded(done):
    assert done.returncode == 0, done.stderr
    return done


def shipped_data(root):
    """The game's data is the argument at the end of its script."""
    script = next((root / "dist" / "assets").glob("game-*.js")).read_text(encoding="utf-8")
    return json.loads(script.rpartition("\n})(")[2].removesuffix(");\n"))


def shipped_roster(root):
    return {entry["id"]: entry for entry in shipped_data(root)["roster"]}


@pytest.fixture(scope="module")
def built(tmp_path_factory, cli):
    """The project and what its first build said. Its dist/ is a part of the release's, with a CNAME added."""
    root = shutil.copytree(DATA / "project", tmp_path_factory.mktemp("released") / "project")
    shutil.copytree(DATA / "dist", root / "dist")
    (root / "dist" / "CNAME").write_text("games.example")
    return root, succeeded(cli("build", cwd=root)).stderr


@pytest.fixture
def own_copy(built, tmp_path):
    return shutil.copytree(built[0], tmp_path / "project")


def test_a_build_changes_none_of_the_projects_files(built):
    for folder in ("source_assets", "locales"):
        assert contents(built[0] / folder) == contents(DATA / "project" / folder)


def test_its_tuning_languages_and_names_ship(built):
    data, roster = shipped_data(built[0]), shipped_roster(built[0])
    assert (data["tuning"]["round"]["seconds"], data["tuning"]["monster"]["speed"]) == (30, 6.25)
    assert data["strings"]["fr"]["home.play"] == "Jouer"
    assert data["strings"]["fr"].keys() == data["strings"]["en"].keys() == data["strings"]["zh-Hans"].keys()
    assert list(roster) == [*CAST, "rex", "bare", "worm", "tin"]
    assert roster["rex"]["names"] == {"en": "Rex", "fr": "Rexou", "zh-Hans": "雷克斯"}


@pytest.mark.parametrize("name", [*CAST, "rex", "bare", "tin"])
def test_a_humanoid_keeps_its_height_and_footprint_exactly(built, name):
    entry, pinned = shipped_roster(built[0])[name], CHARACTERS[name]
    assert (entry["height"], entry["footprint"]) == (pinned["height"], pinned["footprint"])


def test_a_creature_keeps_its_stated_height_and_never_changes_in_silence(built):
    entry, pinned = shipped_roster(built[0])["worm"], CHARACTERS["worm"]
    assert entry["height"] == pinned["height"] == 2.5
    assert entry["footprint"] == pinned["footprint"] or "Warning: worm" in built[1]


def test_the_packaged_monsters_keep_their_footprints_exactly(default_dist):
    roster = shipped_roster(default_dist.parent)
    assert [roster[name]["footprint"] for name in CAST] == [CHARACTERS[name]["footprint"] for name in CAST]


def test_its_dist_is_brought_up_to_date_and_keeps_the_deployers_file(built):
    dist = built[0] / "dist"
    assert (dist / "CNAME").read_text() == "games.example"
    assert [len(list(dist.glob(f"assets/{name}"))) for name in ("game-*.css", "rex-*.webp")] == [1, 1]
    assert next(dist.glob("assets/game-*.js")).name in (dist / "index.html").read_text(encoding="utf-8")
    pinned = json.loads((DATA / "dist" / "version.json").read_bytes())
    assert json.loads((dist / "version.json").read_bytes()).keys() >= pinned.keys()


@pytest.mark.blender
def test_a_rerun_gives_every_json_key_and_keeps_the_recipe(own_copy, cli):
    recipe = own_copy / "source_assets" / "characters" / "rex" / "character.toml"
    before = tomllib.loads(recipe.read_text(encoding="utf-8"))
    now = json.loads(succeeded(cli("ingest", "--id", "rex", "--json", cwd=own_copy)).stdout)
    pinned = json.loads((DATA / "ingest.json").read_bytes())
    assert {key: type(now[key]) for key in pinned} == {key: type(value) for key, value in pinned.items()}
    assert now["playtest"].keys() >= pinned["playtest"].keys()
    for key in ("format", "id", "height", "facing", "footprint", "fit", "clips", "warnings"):
        assert now[key] == pinned[key]
    assert all(Path(now[key]).is_file() for key in ("model", "preview", "recipe", "report"))

    after = recipe.read_text(encoding="utf-8")
    assert "height = 4.2  # as tall as the bank" in after
    assert set(before.pop("automatic")) <= set(tomllib.loads(after)["automatic"])
    assert before.items() <= tomllib.loads(after).items()


def test_a_character_that_it_removed_is_not_overwritten(own_copy, cli):
    removed = shutil.copytree(DATA / "removed", own_copy / ".monster-block" / "removed")
    rex = own_copy / "source_assets" / "characters" / "rex" / "source" / "rex.glb"
    succeeded(cli("ingest", rex, "--id", "gone", "--quick", cwd=own_copy))
    succeeded(cli("remove", "gone", cwd=own_copy))
    assert contents(removed / "gone") == contents(DATA / "removed" / "gone")
