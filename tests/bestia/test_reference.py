"""The reference data, as designers write and save it."""

import codecs
from itertools import pairwise

import pytest

from bestia import reference
from bestia.rules.entries import BRANCHES, RARITIES
from bestia.rules.scale import RATE
from bestia.world import catalogue
from bestia.world.models import Entry
from pipeline.support.errors import InputError
from tests.bestia.games import rules

YAK = """\
format: 1
species:
  - id: yak
    name: { en: no, fr: Yack des cimes élevées }
    rarity: rare
    biomes: [mountain]
    grams: 400000
    eats_grams: 9000
    diet: plants
    speed_kmh: 35
    weapon: horns
    basis: { en: An estimate., fr: Une estimation. }
"""


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        folder = tmp_path / "source_assets" / "bestia" / ("" if name.endswith(".toml") else "data")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path

    return write


@pytest.fixture(autouse=True)
def _forget_the_catalogue():
    yield
    catalogue.forget()


def test_the_scale_gives_the_figures_of_a_mouse_a_hen_and_a_cobra():
    mouse, hen, cobra = (rules().species[key] for key in ("mouse", "hen", "cobra"))
    assert (mouse.health, mouse.attack, mouse.places, mouse.load_grams) == (473, 473, 1, 5)
    assert (hen.places, hen.upkeep / RATE * 24 * rules().tuning.scale.grams_a_unit) == (
        32,
        pytest.approx(120),
    )
    assert cobra.attack == 2 * cobra.health


def test_stronger_means_rarer():
    attacks = [
        [each.attack for each in rules().species.values() if each.rarity == rarity] for rarity in RARITIES
    ]
    assert all(max(commoner) < min(rarer) for commoner, rarer in pairwise(attacks))
    assert reference.oddities(rules()) == []


def test_every_biome_has_every_rarity_and_every_role_and_branch_is_used():
    assert len(rules().species) >= 36
    assert all(rules().living(biome, rarity) for biome in rules().biomes for rarity in RARITIES)
    assert {each.role for each in rules().species.values()} == {*rules().roles, None}
    assert {each.opens_role for each in rules().research.values()} == {*rules().roles, None}
    assert {each.branch for each in rules().research.values()} == set(BRANCHES)


def test_every_basis_says_that_it_is_an_estimate_or_invented():
    assert all(
        "estimates" in each.basis.en or "invented" in each.basis.en for each in rules().species.values()
    )


@pytest.mark.parametrize(
    "saved",
    [
        YAK.encode(),
        codecs.BOM_UTF8 + YAK.replace("\n", "\r\n").encode(),
        YAK.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + YAK.encode("utf-16-be"),
        ("%YAML 1.1\n---\n" + YAK + "    role:\n    venom: no\n").encode(),
    ],
    ids=["utf-8", "bom and crlf", "utf-16", "utf-16 big-endian", "yaml 1.1"],
)
def test_a_species_is_read_as_people_save_it(write, saved):
    species = reference.load(write("species.yaml", saved)).species
    assert (species["yak"].name.en, species["yak"].name.fr) == ("no", "Yack des cimes élevées")
    assert (species["yak"].grams, species["yak"].venom) == (400_000, False)
    assert len(species) == len(rules().species) + 1


def test_a_project_changes_only_the_keys_that_it_states(write):
    project = write("species.yaml", "species:\n  - id: hen\n    grams: 90000\n    name: { fr: Poularde }\n")
    changed = reference.load(project)
    assert (changed.species["hen"].name.en, changed.species["hen"].name.fr) == ("Hen", "Poularde")
    (oddity,) = reference.oddities(changed)
    assert oddity.startswith("hen is common")


def test_changing_the_scale_rebalances_every_species(write):
    changed = reference.load(write("tuning.toml", "[scale]\nhealth = 100\n"))
    assert all(
        each.health == pytest.approx(2 * rules().species[key].health, abs=1)
        for key, each in changed.species.items()
    )


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("species.yaml", YAK.replace("400000", "400 kg"), "yak: grams cannot be '400 kg'"),
        ("species.yaml", YAK.replace("400000", "400.000"), "can be read in two ways"),
        ("species.yaml", YAK.replace("400000", "-4"), "greater than or equal to 1"),
        ("species.yaml", YAK.replace("35", "nan"), "speed_kmh cannot be"),
        ("species.yaml", YAK.replace("grams: 4", "gram: 4"), "Did you mean grams?"),
        ("species.yaml", YAK.replace("    diet: plants\n", ""), "yak: diet is missing"),
        ("species.yaml", YAK.replace("[mountain]", "[mountains]"), "biomes cannot be 'mountains'"),
        ("species.yaml", YAK.replace("[mountain]", "mountain"), "Write a list"),
        ("species.yaml", YAK.replace("horns", "antlers"), "weapon cannot be 'antlers'"),
        ("species.yaml", YAK.replace("id: yak", "id: Yak"), "lower-case"),
        ("species.yaml", YAK.replace("An estimate.", "A yak, roughly"), "text with a comma"),
        ("species.yaml", YAK.replace("    diet", "\tdiet"), "line 9 is not valid YAML"),
        ("species.yaml", YAK + "    grams: 5\n", "duplicate key"),
        ("species.yaml", YAK + YAK.partition("species:\n")[2], "two entries have the id yak"),
        ("species.yaml", YAK.replace("format: 1", "format: 2"), "Upgrade"),
        ("species.yaml", YAK.encode("cp1252"), "line 4 is not UTF-8"),
        ("species.yaml", "", "it has no `species:`"),
        ("species.yml", YAK, "Name it species.yaml"),
        ("biomes.yaml", YAK, "species is not a known key"),
        (
            "biomes.yaml",
            "biomes:\n  - { id: swamp, name: { en: A, fr: B }, yields: {} }",
            "id cannot be 'swamp'",
        ),
        ("rarities.yaml", "rarities:\n  - { id: rare, crown: 5 }", "add up to 101"),
        ("research.yaml", "research:\n  - { id: trails, after: camps }", "Break that circle"),
        ("research.yaml", "research:\n  - { id: trails, after: roads }", "not in the list"),
        ("tuning.toml", "[world]\ncrown = 50\n", "must leave 4 rings"),
    ],
)
def test_a_fault_is_named_with_its_file(write, name, content, said):
    with pytest.raises(InputError) as refused:
        reference.load(write(name, content))
    assert refused.value.subject.endswith(name)
    assert said in str(refused.value)


def test_the_database_gives_back_what_was_read_and_a_second_store_changes_nothing(db):
    catalogue.forget()
    assert catalogue.current() == rules()
    assert catalogue.store(rules()) == 0


def test_an_entry_is_added_once_updated_in_place_and_never_removed(db, write):
    before = Entry.objects.count()
    assert catalogue.store(reference.load(write("species.yaml", YAK))) == 1
    assert catalogue.store(reference.load(write("species.yaml", YAK.replace("400000", "500000")))) == 1
    assert catalogue.store(rules()) == 0
    assert (Entry.objects.count(), catalogue.current().species["yak"].grams) == (before + 1, 500_000)


def test_a_weapon_that_a_stored_species_needs_cannot_be_taken_away(db, write):
    write("tuning.toml", "[scale.weapons]\nantlers = 1.4\n")
    catalogue.store(reference.load(write("species.yaml", YAK.replace("horns", "antlers"))))
    with pytest.raises(InputError, match="needs the weapon antlers"):
        catalogue.store(rules())
    assert "antlers" in catalogue.current().tuning.scale.weapons
