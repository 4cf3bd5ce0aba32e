"""What a game's script imports from "#data"."""

from collections.abc import Mapping
from typing import Any, TypedDict

from pipeline import __version__
from pipeline.fonts.glyphs import FONT_STACKS
from pipeline.project import Project
from pipeline.project.locales import Locales, placeholders
from pipeline.site.game import Game
from pipeline.support.templating import render
from pipeline.support.typescript import camel_keys, type_of


class _PostHog(TypedDict):
    key: str
    host: str


class _Pageview(TypedDict):
    domain: str
    host: str


class _SiteData(TypedDict):
    version: str
    publicUrl: str | None
    posthog: _PostHog | None
    pageview: _Pageview | None


def shared_data(project: Project, game: Game, locales: Locales) -> dict[str, Any]:
    """By the name of each export."""
    site = project.site
    settings = _SiteData(
        version=__version__,
        publicUrl=site.address_of(game.prefix) or None,
        posthog=_PostHog(key=site.posthog.key, host=site.posthog.host) if site.posthog.key else None,
        pageview=_Pageview(domain=site.pageview.domain, host=site.pageview.host)
        if site.pageview.domain
        else None,
    )
    return {
        "palette": camel_keys(project.palette),
        "strings": locales.strings,
        "site": settings,
        "fonts": FONT_STACKS,
    }


def data_module(game: Game, data: Mapping[str, Any], types: Mapping[str, object]) -> str:
    """The same data with its types, which the game is checked against."""
    taken = {key: placeholders(text) for key, text in next(iter(data["strings"].values())).items()}
    return render(
        "data.ts.jinja", game.templates, placeholders=taken, site_type=type_of(_SiteData), **types, **data
    )
