"""The project's settings as a typed TypeScript module."""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from xml.etree import ElementTree

from pipeline import __version__
from pipeline.errors import InputError
from pipeline.project import Project
from pipeline.project.locales import placeholders
from pipeline.project.reading import read_text
from pipeline.project.tuning import Tuning
from pipeline.site.cast import RosterEntry
from pipeline.site.fonts import FONT_STACKS
from pipeline.templating import render


def game_data(project: Project, roster: Sequence[RosterEntry]) -> dict[str, Any]:
    """What the game imports from "#data", by the name of each export."""
    site = project.site
    return {
        "tuning": game_tuning(project.tuning),
        "palette": camel_keys(project.palette),
        "strings": project.locales.strings,
        "roster": roster,
        "site": {
            "version": __version__,
            "publicUrl": site.public_url or None,
            "defaultMonster": site.roster.default,
            "posthog": site.posthog.model_dump() if site.posthog.key else None,
            "pageview": site.pageview.model_dump() if site.pageview.domain else None,
        },
        "logoSvg": logo_svg(project),
        "fonts": FONT_STACKS,
    }


def game_tuning(tuning: Tuning) -> object:
    return camel_keys(tuning.model_dump(exclude={"format"}))


def data_module(data: Mapping[str, Any]) -> str:
    """The same data with its types, which the game is checked against."""
    taken = {key: placeholders(text) for key, text in data["strings"]["en"].items()}
    return render("data.ts.jinja", placeholders=taken, **data)


def camel_keys(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {re.sub(r"_(.)", lambda match: match[1].upper(), key): camel_keys(value[key]) for key in value}


def logo_svg(project: Project) -> str:
    """The logo's <svg> element, without the prologue that drawing programs put before it."""
    text = read_text(project.logo).strip()
    remedy = "Export the logo as a plain SVG, with its text turned into paths."
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise InputError(project.logo, f"it is not valid SVG ({error}).", remedy) from None
    shapes = {"path", "rect", "circle", "ellipse", "polygon"}
    if "<svg" not in text or not any(element.tag.rpartition("}")[2] in shapes for element in root.iter()):
        raise InputError(project.logo, "it has no shape to build a sign from.", remedy)
    return text[text.index("<svg") :]
