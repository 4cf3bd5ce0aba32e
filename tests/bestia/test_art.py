"""A designer's species and pictures, and beasts on Monster Block's roster."""

import re
import shutil
import subprocess
import sys
from typing import get_args

import numpy as np
import PIL.Image
import pytest

from bestia.reference import load, species_ids
from bestia.rules.entries import Branch
from devtools.bare_bodies import bare_body
from devtools.creatures import creature
from pipeline.cast.options import IngestOptions
from pipeline.games.bestia.art import gather_art
from pipeline.games.bestia.art.folder import PICTURES, SPECIES, STORED
from pipeline.games.bestia.art.store import store_art
from pipeline.games.monster_block.profile import load_monster
from pipeline.gltf.read import read_model
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.support.errors import InputError
from pipeline.support.files import read_files
from pipeline.support.resources import DEFAULTS

MANUAL = (DEFAULTS / "docs" / "bestia-designers.md").read_text(encoding="utf-8")


@pytest.fixture
def designing(project):
    """With the manual's badger among its species."""
    entry = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
    (project.root / "source_assets/bestia/data/species.yaml").write_text(entry, encoding="utf-8")
    return project


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def gathered(project):
    return gather_art(project, species_ids(project.root))


def solid(picture):
    return np.array(PIL.Image.open(picture).convert("RGBA").resize((128, 128)))[..., 3] > 160


def test_everything_that_the_game_names_has_its_own_small_picture():
    rules, art = load(DEFAULTS), gathered(Project(DEFAULTS))
    kinds = {
        "species": rules.species,
        "silhouettes": rules.species,
        "biomes": rules.biomes,
        "resources": rules.resources,
        "trades": rules.trades,
        "buildings": [*rules.buildings, "home"],
        "branches": get_args(Branch),
        "people": ["traveller"],
        "scenery": [
            "home",
            "outpost",
            *(f"{each}-{n}" for each in rules.biomes.keys() - {"water"} for n in "123"),
        ],
    }
    assert art.warnings == ()
    assert art.pictures.keys() == {f"{kind}/{each}" for kind, ids in kinds.items() for each in ids}
    assert art.models.keys() == rules.species.keys()
    contents = [file.read_bytes() for file in art.pictures.values()]
    assert len(set(contents)) == len(contents)
    assert max(map(len, contents)) < 40_000
    for key, file in art.pictures.items():
        drawn = solid(file)
        assert drawn.mean() > 0.02, key
        assert drawn.sum() == drawn[1:-1, 1:-1].sum(), f"{key} is cut by its frame"


@pytest.mark.blender
def test_the_workshop_makes_the_picture_that_is_stored(tmp_path):
    command = [sys.executable, "-m", "source_assets.workshop.props", tmp_path, "people"]
    subprocess.run(command, cwd=DEFAULTS, check=True)
    made, stored = (
        np.array(PIL.Image.open(root / "people/traveller.webp").convert("RGBa"), int)
        for root in (tmp_path, DEFAULTS / PICTURES)
    )
    assert np.abs(made - stored).mean() < 2


def test_a_bare_mesh_becomes_a_species_and_then_a_monster(designing, cli, tmp_path):
    file = put(tmp_path / "my export.glb", write_glb(bare_body("quadruped", 1500)))
    done = cli("bestia", "species", file, "--id", "badger", "--project", designing.root)
    assert done.returncode == 0, done.stderr
    art = gathered(designing)
    assert [clip.name for clip in read_model(art.models["badger"]).clips] == ["idle", "run", "claw"]
    picture, silhouette = (solid(art.pictures[f"{kind}/badger"]) for kind in ("species", "silhouettes"))
    assert (picture & silhouette).sum() / (picture | silhouette).sum() > 0.9
    assert not [warning for warning in art.warnings if "badger" in warning]

    done = cli("bestia", "roster", "badger", "--quick", "--name-zh", "小猪", "--project", designing.root)
    assert done.returncode == 0, done.stderr
    monster = load_monster(Project(designing.root), "badger")
    assert monster.names == {"en": "Badger", "fr": "Blaireau", "zh-Hans": "小猪"}
    assert (monster.baked.chosen["plan"], monster.height > 2) == ("quadruped", True)


def test_a_mistyped_species_is_refused_with_a_guess(project, cli):
    done = cli("bestia", "roster", "Mamoth", "--project", project.root)
    assert done.returncode == 1
    assert "Is it mammoth?" in done.stderr


def test_a_dropped_model_is_baked_and_a_correction_lasts_until_it_changes(designing):
    folder = designing.root / SPECIES / "badger"
    put(folder / "badger.glb", write_glb(creature("quadruped", 600)))
    dropped = read_files(folder)
    first = gathered(designing).pictures["species/badger"]
    assert read_files(folder) == dropped

    store_art(designing, "badger", IngestOptions(facing="-z"))
    put(folder / "licence.txt", b"Mine.")
    corrected = gathered(designing).pictures["species/badger"]
    assert corrected == folder / "picture.webp"
    assert (solid(corrected) != solid(first)).mean() > 0.02
    assert read_files(folder).items() >= dropped.items()

    put(folder / "badger.glb", write_glb(creature("serpent", 600)))
    art = gathered(designing)
    assert art.pictures["species/badger"] != corrected
    assert [warning for warning in art.warnings if "--id badger --replace" in warning]


def test_art_is_replaced_only_when_asked_and_is_kept(project, tmp_path):
    good = put(tmp_path / "good.glb", write_glb(creature("quadruped", 600)))
    with pytest.raises(InputError, match="--replace"):
        store_art(project, "mouse", IngestOptions((good,)))
    folder = shutil.copytree(DEFAULTS / SPECIES / "mouse", project.root / SPECIES / "mouse")
    before = read_files(folder)
    cut = put(tmp_path / "cut.glb", good.read_bytes()[:300])
    with pytest.raises(InputError, match=r"cut\.glb"):
        store_art(project, "mouse", IngestOptions((cut,), replace=True))
    assert read_files(folder) == before
    stored = store_art(project, "mouse", IngestOptions((good,), replace=True))
    assert read_files(stored.earlier) == before
    assert read_files(folder).keys() == set(STORED)
    assert read_files(folder) != before


def test_a_designers_picture_takes_the_place_of_the_packaged_one(project):
    file = put(project.root / PICTURES / "species" / "mouse.PNG", b"")
    PIL.Image.new("RGB", (1200, 600), "red").save(file, "PNG")
    shown = PIL.Image.open(gathered(project).pictures["species/mouse"])
    assert (shown.format, shown.size) == ("WEBP", (512, 512))
    assert shown.getpixel((256, 256)) == pytest.approx((255, 0, 0, 255), abs=4)
    assert shown.getpixel((256, 20))[3] == 0
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(InputError, match="cannot be read as a picture"):
        gathered(project)


def test_each_file_that_is_not_shown_is_named(designing):
    strays = {
        PICTURES / "trade/miner.png": "Is it trades/miner?",
        PICTURES / "trades/miner.psd": "PNG, JPEG or WebP",
        SPECIES / "badger.glb": "Put it in a folder",
        SPECIES / "Bader/model.glb": "Is it badger?",
        SPECIES / "mouse/mouse.png": "A picture goes in",
    }
    for name in strays:
        put(designing.root / name, b"theirs")
    warnings = gathered(designing).warnings
    expected = [*strays.values(), "No picture for badger"]
    assert [sum(text in warning for warning in warnings) for text in expected] == [1] * len(expected)
