"""The page, and the files around it that hosts and deployers read."""

import json
from collections.abc import Sequence
from urllib.parse import urljoin, urlsplit

from pipeline import __version__
from pipeline.node import packages
from pipeline.project import Project
from pipeline.site.bundle import Bundle
from pipeline.site.cast import RosterEntry
from pipeline.site.data import logo_svg
from pipeline.site.fonts import FONT_STACKS, FontFace
from pipeline.site.glyphs import CHINESE, DISPLAY, TEXT
from pipeline.site.icons import Icons
from pipeline.site.output import Output
from pipeline.site.policy import content_security_policy
from pipeline.templating import render


def add_pages(
    output: Output,
    project: Project,
    bundle: Bundle,
    roster: Sequence[RosterEntry],
    faces: Sequence[FontFace],
    icons: Icons,
) -> None:
    site, strings = project.site, project.locales.strings
    shared = {
        "t": strings["en"],
        "strings": strings,
        "palette": project.palette,
        "public_url": site.public_url,
    }
    output.add("404.html", render("404.html.jinja", **shared))
    output.add("_headers", render("headers.txt.jinja"))
    output.add("licences.txt", render("licences.txt.jinja", licences=bundle.licences | _other_licences()))
    values = shared | {
        "roster": roster,
        "logo_svg": logo_svg(project),
        "script": output.add_hashed("assets/game.js", bundle.script),
        "stylesheet": output.add_hashed("assets/game.css", bundle.styles),
        "faces": faces,
        "font_stacks": FONT_STACKS,
        "icons": icons,
        "link_preview": _public_address(site.public_url, icons.link_preview),
    }
    # The policy and the build's name both depend on the page, so it is drafted once without them.
    draft = render("index.html.jinja", **values, policy="", version="")
    output.add("index.html", draft)
    build = output.fingerprint()
    services = [site.posthog.host] * bool(site.posthog.key) + [site.pageview.host] * bool(
        site.pageview.domain
    )
    policy = content_security_policy(draft, services)
    output.add(
        "index.html", render("index.html.jinja", **values, policy=policy, version=f"{__version__}+{build}")
    )
    stated = {"format": 1, "version": __version__, "build": build, "files": output.hashes()}
    output.add("version.json", json.dumps(stated, indent=1) + "\n")


def _public_address(public_url: str, address: str) -> str:
    page = urlsplit(public_url).path
    names_a_folder = bool(public_url) and not page.endswith(("/", ".html", ".htm"))
    return urljoin(urljoin(public_url, f"{page}/") if names_a_folder else public_url, address)


def _other_licences() -> dict[str, str]:
    """What the bundler cannot see: the fonts, and the decoder that Three.js carries a copy of."""
    files = {typeface.family: typeface.folder() / "LICENSE" for typeface in (DISPLAY, TEXT, CHINESE)}
    files["meshoptimizer"] = packages() / "meshoptimizer" / "LICENSE.md"
    return {name: file.read_text(encoding="utf-8") for name, file in files.items()}
