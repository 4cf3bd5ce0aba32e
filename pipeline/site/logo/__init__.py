"""The deployer's logo. Its file never ships: it is drawn once, and the site gets a picture and outlines."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from pipeline.project import Project
from pipeline.site.output import Output
from pipeline.support.cache import Cache


class LogoLayer(TypedDict):
    colour: str | None
    """None where the logo has no colour of its own, and takes that of its place."""
    shapes: list[list[list[int]]]
    """Each is an outline and then its holes, as x, y, x, y…, with Y downward."""


class LogoShapes(TypedDict):
    width: int
    height: int
    isLight: bool
    """It shows better on a dark ground."""
    layers: list[LogoLayer]
    """The first is the whole silhouette, and the others lie on it."""


class PageLogo(TypedDict):
    width: int
    height: int
    path: str | None
    """SVG path data, for a logo in the colour of the text around it. Any other has a picture."""
    picture: str | None
    plate: str | None
    """ "light" or "dark", if it would not show on the page without one."""


@dataclass(frozen=True)
class Logo:
    page: PageLogo
    shapes: LogoShapes
    warnings: list[str]


def add_logo(output: Output, project: Project) -> Logo:
    source = project.logo
    colours = {name: project.palette["ui"][name] for name in ("ink", "cream", "paper", "forest")}

    def make(folder: Path) -> None:
        from pipeline.site.logo.normalise import normalise

        logo, picture = normalise(source, **colours)
        (folder / "logo.json").write_text(json.dumps(vars(logo)))
        (folder / "logo.webp").write_bytes(picture)

    made = Cache(project.cache_dir).entry("logo", [source, colours], make)
    logo = Logo(**json.loads((made / "logo.json").read_bytes()))
    if not logo.page["path"]:
        logo.page["picture"] = output.add_hashed("assets/logo.webp", (made / "logo.webp").read_bytes())
    return logo
