"""The page, and the files around it that hosts and deployers read."""

from collections.abc import Mapping

from pipeline import __version__
from pipeline.fonts.glyphs import CHINESE, DISPLAY, FONT_STACKS, TEXT
from pipeline.project import Project
from pipeline.site.bundle import Bundle
from pipeline.site.game import Game
from pipeline.site.icons import Icons
from pipeline.site.output import Output, fingerprint
from pipeline.site.policy import content_security_policy
from pipeline.site.version import VERSION, version_file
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
    output.add("licences.txt", render("licences.txt.jinja", licences=bundle.licences | _font_licences()))
    # Not in the page alone, as a host's policy may refuse inline styles.
    shared_styles = "".join(
        render(name, **shared, font_stacks=FONT_STACKS) for name in ("tokens.css.jinja", "fonts.css.jinja")
    )
    values = shared | {
        "script": output.add_hashed("assets/game.js", bundle.script),
        "stylesheet": output.add_hashed("assets/game.css", shared_styles.encode() + bundle.styles),
        "icons": icons,
        "link_preview": site.address_of(game.prefix + icons.link_preview) or icons.link_preview,
    }
    # The policy and the build's name both depend on the page, so it is drafted once without them.
    draft = render("index.html.jinja", game.templates, **values, policy="", version="")
    output.add("index.html", draft)
    build = fingerprint(output.files)
    services = [site.posthog.host] * bool(site.posthog.key) + [site.pageview.host] * bool(
        site.pageview.domain
    )
    policy = content_security_policy(draft, services)
    output.add(
        "index.html",
        render("index.html.jinja", game.templates, **values, policy=policy, version=f"{__version__}+{build}"),
    )
    output.add(VERSION, version_file(build, output.hashes()))


def _font_licences() -> dict[str, str]:
    """What the bundler cannot see: the fonts."""
    files = {typeface.family: typeface.folder() / "LICENSE" for typeface in (DISPLAY, TEXT, CHINESE)}
    return {name: file.read_text(encoding="utf-8") for name, file in files.items()}
