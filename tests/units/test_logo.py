"""Logos as design tools save them."""

import io

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from pipeline.project import Project
from pipeline.site.logo.normalise import normalise
from pipeline.support.errors import InputError
from pipeline.support.resources import DEFAULTS

COLOURS = {name: Project(DEFAULTS).palette["ui"][name] for name in ("ink", "cream", "paper", "forest")}
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
RED, BLUE = "#d01040", "#1050c0"
# Every drawing is of the same mark, 200 by 80: a red square frame, and a blue bar to its right.
FRAME, BAR = 'd="M10 10H70V70H10Z"', 'x="100" y="0" width="100" height="80"'
PLAIN = f'<path {FRAME} fill="none" stroke="{RED}" stroke-width="20"/><rect {BAR} fill="{BLUE}"/>'


def svg(body=PLAIN, root='viewBox="0 0 200 80"', before=""):
    return f"{before}<svg {NAMESPACES} {root}>{body}</svg>".encode()


def picture(ground=(0, 0, 0, 0), mode="RGBA", kind="PNG"):
    drawn, encoded = Image.new("RGBA", (1000, 500), ground), io.BytesIO()
    ImageDraw.Draw(drawn).rectangle((100, 90, 419, 409), outline=RED, width=80)
    ImageDraw.Draw(drawn).rectangle((500, 90, 899, 409), BLUE)
    drawn.convert(mode).save(encoded, kind)
    return encoded.getvalue()


SAVED_AS = {
    "no fill on the root, and a clip": svg(
        f'<g clip-path="url(#c)"><path {FRAME} stroke="{RED}" stroke-width="20"/>'
        f'<rect x="100" width="300" height="80" fill="{BLUE}"/></g>'
        '<defs><clipPath id="c"><rect width="200" height="80" fill="white"/></clipPath></defs>',
        'viewBox="0 0 400 80" fill="none"',
    ),
    "style attributes, small on a page in millimetres": svg(
        f'<g transform="translate(900 700)" style="fill:{BLUE}"><rect {BAR}/>'
        f'<path {FRAME} style="fill:none;stroke:{RED};stroke-width:20"/></g>',
        'width="210mm" height="297mm" viewBox="0 0 2100 2970"',
        '<?xml version="1.0" encoding="UTF-8"?>\n<!-- A comment -->\n',
    ),
    "a style sheet, entities and a switch": svg(
        f"<style><![CDATA[.a{{fill:none;stroke:{RED};stroke-width:20}} g>.b{{fill:{BLUE}}}]]></style>"
        '<switch><foreignObject requiredExtensions="&ai;"/>'
        f'<g><path class="a" {FRAME}/><rect class="b" {BAR}/></g></switch>',
        before='<!DOCTYPE svg [<!ENTITY ai "http://editor.example/">]>',
    ),
    "a gradient, a mask and a use": svg(
        f'<defs><linearGradient id="g"><stop stop-color="{BLUE}"/><stop offset="1" stop-color="#1050d0"/>'
        f'</linearGradient><rect id="bar" {BAR}/><mask id="m"><rect width="100%" height="100%" fill="white"/>'
        '<rect x="20" y="20" width="40" height="40"/></mask></defs>'
        f'<rect width="80" height="80" fill="{RED}" mask="url(#m)"/><use xlink:href="#bar" fill="url(#g)"/>'
    ),
    "no viewBox": svg(root='width="2.1in" height="80"'),
    "no size at all": svg(f'<g transform="translate(-50 400)">{PLAIN}</g>', 'width="100%" height="100%"'),
    "sized by CSS": svg(
        "<style>svg{width:9px;height:auto}</style>" + PLAIN,
        'viewBox="0 0 200 80" style="width:100%;height:auto"',
    ),
    "no namespace": f'<svg viewBox="0,0,200,80">{PLAIN}</svg>'.encode(),
    "UTF-16": svg().decode().encode("utf-16"),
    "on white": svg(
        f'<rect x="-50" y="-50" width="300" height="200" fill="#fff"/>{PLAIN}', 'viewBox="-50 -50 300 200"'
    ),
    "a PNG": picture(),
    "a PNG with a palette": picture(mode="P"),
    "a PNG on white": picture("white", "RGB"),
}


@pytest.fixture
def logo_of(tmp_path):
    def run(content, **colours):
        (tmp_path / "logo.svg").write_bytes(content)
        return normalise(tmp_path / "logo.svg", **COLOURS | colours)

    return run


def region(logo, layer):
    """In the units of the mark."""
    scale = 200 / logo.shapes["width"]
    shapes = [[np.reshape(ring, (-1, 2)) * scale for ring in rings] for rings in layer["shapes"]]
    return shapely.MultiPolygon([(outline, holes) for outline, *holes in shapes])


def is_near(colour, wanted):
    found = bytes.fromhex(colour[1:]) if isinstance(colour, str) else colour[:3]
    return max(abs(a - b) for a, b in zip(found, bytes.fromhex(wanted[1:]), strict=True)) < 16


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_same_mark_comes_out_however_it_was_saved(logo_of, way):
    logo, webp = logo_of(SAVED_AS[way])
    frame = shapely.box(0, 0, 80, 80) - shapely.box(20, 20, 60, 60)
    whole, red = logo.shapes["layers"]
    assert (region(logo, whole) ^ (frame | shapely.box(100, 0, 200, 80))).area < 400
    assert (region(logo, red) ^ frame).area < 400
    assert is_near(whole["colour"], BLUE)
    assert is_near(red["colour"], RED)
    shown = Image.open(io.BytesIO(webp))
    assert is_near(shown.getpixel((20, 80)), RED)
    assert is_near(shown.getpixel((300, 80)), BLUE)
    assert shown.getpixel((80, 80))[3] == 0
    assert (logo.warnings, logo.page["plate"]) == ([], None)


def test_letters_on_a_badge_stay_apart_from_it(logo_of):
    logo, _ = logo_of(
        svg(f'<rect width="200" height="80" fill="{BLUE}"/><circle cx="99" cy="40" r="20" fill="#fff"/>')
    )
    badge, letters = logo.shapes["layers"]
    assert is_near(badge["colour"], BLUE)
    assert region(logo, letters).area == pytest.approx(np.pi * 20**2, rel=0.05)
    assert logo.page["plate"] is None


@pytest.mark.parametrize(
    ("fill", "page", "plate"),
    [("#fff", "#f7efdc", "dark"), ("#000", "#f7efdc", None), ("#000", "#101010", "light")],
)
def test_a_logo_that_would_vanish_gets_a_plate_and_a_grey_one_takes_the_citys_paint(
    logo_of, fill, page, plate
):
    logo, _ = logo_of(svg(f'<circle cx="40" cy="40" r="40" fill="{fill}"/>'), cream=page)
    assert logo.page["plate"] == plate
    assert [layer["colour"] for layer in logo.shapes["layers"]] == [None]


def test_a_half_transparent_part_stands_on_the_signs(logo_of):
    logo, _ = logo_of(svg(f'<rect width="80" height="80" fill="{RED}" opacity=".4"/><rect {BAR}/>'))
    assert region(logo, logo.shapes["layers"][0]).area == pytest.approx(180 * 80, rel=0.03)


def test_the_packaged_logo_is_a_small_path_in_the_colour_of_the_text():
    logo, webp = normalise(Project(DEFAULTS).logo, **COLOURS)
    assert (webp, logo.warnings) == (b"", [])
    assert 0 < len(logo.page["path"]) < 1500
    assert [len(rings) for rings in logo.shapes["layers"][0]["shapes"]].count(2) == 3


def test_an_ornate_logo_keeps_to_the_scenes_budget(logo_of):
    dots = "".join(f'<circle cx="{5 * x + 3}" cy="{5 * y + 3}" r="2"/>' for x in range(40) for y in range(16))
    logo, _ = logo_of(svg(f'<rect y="38" width="200" height="4"/>{dots}'))
    assert sum(len(ring) for rings in logo.shapes["layers"][0]["shapes"] for ring in rings) <= 2 * 1200
    assert "more detail than a sign can hold" in logo.warnings[0]


@pytest.mark.parametrize(
    ("extra", "named"),
    [
        ("<script>alert(1)</script>", "its script"),
        ('<g onclick="alert(1)"/>', "its script"),
        (
            '<image xlink:href="https://files.example/a.png" width="9" height="9"/>',
            "https://files.example/a.png",
        ),
        ('<use href="other.svg#a"/>', "other.svg#a"),
        ("<style>@font-face{src:url(https://files.example/a.woff)}</style>", "https://files.example/a.woff"),
        ('<style>@import "more.css";</style>', "the style sheet that it imports"),
        ("<foreignObject/>", "embedded HTML"),
        ('<animate attributeName="x"/>', "its animation"),
        ('<text x="110" y="40">Acme</text>', "the text 'Acme'"),
    ],
)
def test_what_cannot_be_drawn_is_named(logo_of, extra, named):
    (warning,) = logo_of(svg(PLAIN + extra))[0].warnings
    assert named in warning


def test_a_file_beside_the_logo_is_not_drawn_into_it(logo_of, tmp_path):
    (tmp_path / "photo.png").write_bytes(picture("red"))
    with pytest.raises(InputError, match=r"it shows nothing without photo\.png, which is outside"):
        logo_of(svg('<image href="photo.png" width="200" height="80"/>'))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not valid SVG"),
        (b"<html/>", "no <svg> element"),
        (svg(f'<rect {BAR} fill="none"/>'), "it shows nothing"),
        (picture()[:400], "it cannot be read"),
    ],
    ids=["empty", "a web page", "invisible", "cut short"],
)
def test_a_logo_that_cannot_be_used_is_refused(logo_of, content, said):
    with pytest.raises(InputError, match=said):
        logo_of(content)
