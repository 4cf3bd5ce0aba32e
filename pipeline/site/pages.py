"""The page, and the files around it that hosts and deployers read."""

import json
from collections.abc import Mapping

from pipeline import __version__
from pipeline.fonts.glyphs import CHINESE, DISPLAY, FONT_STACKS, TEXT
from pipeline.project import Project
from pipeline.site.bundle import Bundle
from pipeline.site.game import Game
from pipeline.site.icons import Icons
from pipeline.site.output import Output
from pipeline.site.policy import content_security_policy
from pipeline.support.node import packages
from pipeline.support.templating import render


def add_pages(
    output: Output,
    project: Project,
    game: Game,
    bundle: Bundle,
    icons: Icons,
    page_values: Mapping[str, object],
) -> None:
    site = project.site
    shared = {**page_values, "palette": project.palette, "public_url": site.address_of(game.prefix)}
    output.add("404.html", render("404.html.jinja", game.templates, **shared))
    output.add("_headers", render("headers.txt.jinja"))
    output.add("licences.txt", render("licences.txt.jinja", licences=bundle.licences | _other_licences()))
    values = shared | {
        "script": output.add_hashed("assets/game.js", bundle.script),
        "stylesheet": output.add_hashed("assets/game.css", bundle.styles),
        "font_stacks": FONT_STACKS,
        "icons": icons,
        "link_preview": site.address_of(game.prefix + icons.link_preview) or icons.link_preview,
    }
    # The policy and the build's name both depend on the page, so it is drafted once without them.
    draft = render("index.html.jinja", game.templates, **values, policy="", version="")
    output.add("index.html", draft)
    build = output.fingerprint()
    services = [site.posthog.host] * bool(site.posthog.key) + [site.pageview.host] * bool(
        site.pageview.domain
    )
    policy = content_security_policy(draft, services)
    output.add(
        "index.html",
        render("index.html.jinja", game.templates, **values, policy=policy, version=f"{__version__}+{build}"),
    )
    stated = {"format": 1, "version": __version__, "build": build, "files": output.hashes()}
    output.add("version.json", json.dumps(stated, indent=1) + "\n")


def _other_licences() -> dict[str, str]:
    """What the bundler cannot see: the fonts, and the decoder that Three.js carries a copy of."""
    files = {typeface.family: typeface.folder() / "LICENSE" for typeface in (DISPLAY, TEXT, CHINESE)}
    files["meshoptimizer"] = packages() / "meshoptimizer" / "LICENSE.md"
    return {name: file.read_text(encoding="utf-8") for name, file in files.items()}
