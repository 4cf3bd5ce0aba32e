"""Every report and every lack has its words, in both languages."""

from typing import get_args

import pytest
from django.utils import translation

from bestia import reference
from bestia.display.formats import duration, hourly, instant_text, mass
from bestia.display.names import in_sentence, some
from bestia.display.strings import t
from bestia.pages.acting import UNANNOUNCED
from bestia.pages.lacks import word_lacks
from bestia.pages.reports import tell
from bestia.rules.actions import ACTIONS
from bestia.rules.entries import Entry
from bestia.rules.lacks import Code, lack
from bestia.rules.state import ReportKind
from devtools.bestia_balance import begin
from pipeline.support.resources import DEFAULTS

pytestmark = pytest.mark.usefixtures("static_files")

REPORTED = {
    "cell": [1, -2],
    "recalled": False,
    "uncovered": 0,
    "meetings": [],
    "killed": {},
    "wounded": {},
    "trade": "miner",
    "resource": "stone",
    "amount": 1200,
    "species": "ostrich",
    "count": 1,
    "beasts": {"hen": 2, "mouse": 1},
    "building": "huts",
    "level": 2,
    "research": "trails",
    "inhabitants": 1,
    "trial": "beast",
    "reward": {"meat": 30, "plants": 30},
}
LACKING = {key: REPORTED[key] for key in ("resource", "trade", "species", "research", "building")}


@pytest.fixture(scope="module")
def game():
    return begin(reference.load(DEFAULTS), 1).game


@pytest.fixture(params=["en", "fr"])
def language(request):
    with translation.override(request.param):
        yield request.param


def told(game, language, kind, **values):
    with translation.override(language):
        words = tell(game.rules, kind, REPORTED | values)
    return f"{words.title} | {words.text}".replace("\u00a0", " ")


def met(species, outcome, sex="female", new=False):
    return {"species": species, "outcome": outcome, "sex": sex, "new": new}


def test_each_kind_of_report_has_words_of_its_own(game, language):
    kinds = get_args(ReportKind)
    assert len({told(game, language, kind) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize("count", [1, 3])
def test_each_lack_has_words_of_its_own(game, language, count):
    codes = get_args(Code)
    said = {word_lacks(game, [lack(code, n=count, distance=9, range=8, **LACKING)]) for code in codes}
    assert len(said) == len(codes)
    assert all(sentence.endswith(".") for sentence in said)


def test_each_action_says_that_it_is_done(language):
    announced = ACTIONS.keys() - UNANNOUNCED
    assert len({t(f"done.{name}") for name in announced}) == len(announced)


@pytest.mark.parametrize(
    ("values", "english", "french"),
    [
        (
            {"meetings": [met("ostrich", "tamed", new=True)], "uncovered": 1},
            "A wild ostrich has joined you! | It is a female. A new species for your Bestiary. "
            "1 Cell uncovered.",
            "Une autruche a suivi l’expédition ! | Sexe : femelle. Une espèce de plus au Bestiaire. "
            "1 Case découverte.",
        ),
        (
            {"meetings": [met("hen", "tamed"), met("hen", "tamed", "male"), met("fox", "fled")]},
            "2 beasts have joined you! | Hen (female), Hen (male). "
            "Got away, for want of a stronger escort: Fox (attack FOX).",
            "2 bêtes ont suivi l’expédition ! | Poule (femelle), Poule (mâle). "
            "En fuite, faute d’une escorte assez forte : Renard (attaque FOX).",
        ),
        (
            {"meetings": [met("fox", "fled"), met("fox", "attacked")], "wounded": {"mouse": 2}},
            "A wild fox attacked the escort | It takes an escort with at least FOX attack. "
            "Wounded: Mouse × 2.",
            "Un renard a attaqué l’escorte | Il faut une escorte d’au moins FOX d’attaque. "
            "Bêtes blessées : Souris × 2.",
        ),
        ({"recalled": True}, "The expedition was recalled | ", "L’expédition a été rappelée | "),
    ],
)
def test_an_expedition_is_told_in_a_line_or_two(game, values, english, french):
    attack = f"{game.rules.species['fox'].attack:,}"
    assert told(game, "en", "expedition", **values) == english.replace("FOX", attack)
    assert told(game, "fr", "expedition", **values) == french.replace("FOX", attack.replace(",", " "))


def test_french_follows_the_gender_of_a_species(game):
    for species, fled, born in (("goat", "Une chèvre s’est enfuie |", "Une petite chèvre est née"),
                                ("eagle", "Un aigle s’est enfui |", "Un petit aigle est né |")):  # fmt: skip
        assert told(game, "fr", "expedition", meetings=[met(species, "fled")]).startswith(fled)
        assert told(game, "fr", "bred", species=species).startswith(born)


def test_a_designers_name_is_fitted_into_a_sentence():
    def entry(name):
        return Entry(id="any", name={"en": name, "fr": name})

    with translation.override("fr"):
        assert [some(entry(name)) for name in ("Bois", "Or", "Écorce")] == ["de bois", "d’or", "d’écorce"]
        names = ["Ours polaire", "T. rex", "Diable de Tasmanie", "Y"]
        assert [in_sentence(entry(name)) for name in names] == [
            "ours polaire",
            "T. rex",
            "diable de Tasmanie",
            "Y",
        ]


def test_figures_are_written_as_each_language_writes_them(language):
    written = [duration(90_000), hourly(-12_345), hourly(17), mass(5_400_000), instant_text(90_000, now=0)]
    assert [text.replace("\u00a0", " ") for text in written] == {
        "en": ["1 d 1 h", "−1.2/h", "+0.002/h", "5.4 t", "tomorrow at 01:00"],
        "fr": ["1 j 1 h", "−1,2/h", "+0,002/h", "5,4 t", "demain à 01:00"],
    }[language]
