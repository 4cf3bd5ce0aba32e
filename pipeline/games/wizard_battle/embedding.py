"""The module that another application mounts, with its types and an example page."""

from collections.abc import Sequence
from dataclasses import asdict

from pipeline.project.locales import Locales
from pipeline.site.bundle import Bundle
from pipeline.site.game import FontFace, Game
from pipeline.site.output import Output
from pipeline.support.templating import render
from pipeline.support.typescript import camel_keys

ID = "team-wizard-battle"


def add_module(
    game: Game, locales: Locales, output: Output, bundle: Bundle, faces: Sequence[FontFace]
) -> None:
    module = render(
        "module.js.jinja",
        game.templates,
        id=ID,
        stylesheet=output.add_hashed("assets/module.css", bundle.styles),
        faces=[camel_keys(asdict(face)) for face in faces],
        script=bundle.script.decode(),
    )
    output.add(f"{ID}.js", module)
    output.add(f"{ID}.d.ts", (game.entry.parent / f"{ID}.d.ts").read_bytes())
    output.add("example.js", render("example.js.jinja", game.templates, id=ID))
    output.add(
        "example.html", render("example.html.jinja", game.templates, strings=locales.strings, t=locales.first)
    )
