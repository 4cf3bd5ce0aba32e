"""Bestia's built files: colours that can be read, strings that are whole, and names that tell nothing."""

import json
import re

import pytest
from PIL.ImageColor import getrgb

from bestia.display.manifest import manifest
from pipeline.games.bestia.build import _publish
from pipeline.games.bestia.palette import bestia_palette, css_variables
from pipeline.games.bestia.strings import read_strings
from pipeline.project import Project
from pipeline.support.errors import InputError
from pipeline.support.files import read_files, write_files
from pipeline.support.resources import DEFAULTS, GAME_JS, TEMPLATES

PASTELS = ("mint", "sand", "lilac", "sky", "pink", "teal", "peach", "lemon")
TEXT_ON_GROUND = [
    *((text, ground) for text in ("ink", "quiet", "danger") for ground in ("white", "paper", *PASTELS)),
    *((f"{pastel}_deep", ground) for pastel in PASTELS for ground in (pastel, "white", "paper")),
    *(
        (text, ground)
        for text in ("white", "quiet_on_ink", "lemon", "pink")
        for ground in ("ink", "ink_soft")
    ),
]


def contrast(*colours):
    def luminance(colour):
        parts = [part / 255 for part in getrgb(colour)]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_all_text_has_the_contrast_that_wcag_asks():
    ui = bestia_palette(Project(DEFAULTS))["ui"]
    assert contrast("black", "white") == pytest.approx(21)
    assert [pair for pair in TEXT_ON_GROUND if contrast(*map(ui.get, pair)) < 4.5] == []
    assert contrast(ui["field"], ui["white"]) >= 3


def test_every_variable_that_a_style_reads_is_set():
    sources = GAME_JS / "src" / "bestia"
    styles = "".join(path.read_text(encoding="utf-8") for path in sources.rglob("*.css"))
    scripts = "".join(path.read_text(encoding="utf-8") for path in sources.rglob("*.ts"))
    known = {*css_variables(bestia_palette(Project(DEFAULTS))), "font"}
    known |= {*re.findall(r"--([\w-]+):", styles), *re.findall(r'"--([\w-]+)"', scripts)}
    assert set(re.findall(r"var\(--([\w-]+)\)", styles)) - known == set()


def test_every_string_that_the_code_names_exists(static_files):
    files = [*(TEMPLATES / "bestia").rglob("*.jinja"), *(DEFAULTS / "bestia").rglob("*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in files)
    named = set(re.findall(r"""\b(?:lazy_)?t\(\s*["']([\w.-]+)["']\s*[,)]""", code))
    known = {re.sub(r"(\.[mf])?(\.one|\.other)?$", "", key) for key in manifest().strings["fr"]}
    assert "site.name" in named
    assert named - known == set()


def test_no_public_file_is_named_after_what_it_shows(static_files):
    names = [name for widths in manifest().pictures.values() for name in widths.values()]
    assert names
    assert all(re.fullmatch(r"[0-9a-f]{16}\.\w+", name) for name in [*names, *manifest().models.values()])


def project_with(root, french):
    write_files({"source_assets/.keep": b"", "locales/bestia/fr/own.toml": french.encode()}, root)
    return Project(root)


def test_a_projects_own_string_is_laid_over_and_typeset(tmp_path):
    strings = read_strings(project_with(tmp_path, 'nav.home = "Chez moi !"'))
    assert strings["fr"]["nav.home"] == "Chez moi\u00a0!"
    assert (strings["fr"]["nav.map"], strings["en"]["nav.home"]) == ("Carte", "Home")


@pytest.mark.parametrize(
    ("french", "said"),
    [
        ('nav.hom = "Foyer"', "nav.home"),
        ('nav.home = ""', "Write some text"),
        ('nav.home = "Foyer {"', "stray brace"),
        ('unit.days = "{count} j"', "It takes {n}"),
        ('nav.home.one = "Foyer"', "without nav.home.other"),
        ('nav.home.f = "Foyer"', "without nav.home.m"),
        ('nav.home = "Foyer 🔥"', "Latin letters"),
    ],
)
def test_a_faulty_string_is_refused_with_its_file(tmp_path, french, said):
    with pytest.raises(InputError) as refused:
        read_strings(project_with(tmp_path, french))
    assert said in str(refused.value)
    assert "own.toml" in str(refused.value)


def test_a_file_outlives_its_build_by_one_for_pages_that_are_open(tmp_path):
    for name in ("first.js", "second.js", "third.js", "third.js"):
        _publish({name: b""}, json.dumps([name]).encode(), tmp_path)
    assert set(read_files(tmp_path / "public")) == {"second.js", "third.js"}
