"""Putting Bestia's static files, and the manifest that names them, together in memory."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from bestia.reference import species_ids
from pipeline.games.bestia import fonts
from pipeline.games.bestia.art import gather_art
from pipeline.games.bestia.bundles import entry_points
from pipeline.games.bestia.icons import add_icons, draw_wolves
from pipeline.games.bestia.palette import bestia_palette, css_variables
from pipeline.games.bestia.pictures import add_pictures, add_unnamed
from pipeline.games.bestia.strings import read_strings
from pipeline.project import Project
from pipeline.site.audit import audit
from pipeline.site.bundle import Bundle, bundle_entry
from pipeline.site.game import Progress
from pipeline.site.output import Output
from pipeline.support.cache import Cache
from pipeline.support.templating import render

MANIFEST_FORMAT = 1
_COMPRESSIBLE = (".css", ".js", ".txt", ".glb")


@dataclass(frozen=True)
class Assembled:
    files: dict[str, bytes]
    manifest: bytes
    warnings: tuple[str, ...]


def assemble(project: Project, place: str, progress: Progress) -> Assembled:
    progress("Reading Bestia's strings and colours")
    output, cache = Output(), Cache(project.cache_dir)
    strings, palette = read_strings(project), bestia_palette(project)
    with ThreadPoolExecutor() as background:
        bundling = {
            name: background.submit(bundle_entry, cache, entry) for name, entry in entry_points().items()
        }
        progress("Sizing Bestia's pictures")
        art = gather_art(project, species_ids(project.root), progress)
        wolves = draw_wolves(project, palette["ui"])
        sources = art.pictures | {name: wolves / f"{name}.webp" for name in ("logo", "missing")}
        pictures = add_pictures(output, cache, sources)
        progress("Bundling Bestia's scripts")
        bundles = {name: future.result() for name, future in bundling.items()}
    faces = fonts.add_fonts(output)
    tokens = render(
        "bestia/tokens.css.jinja", colours=css_variables(palette), faces=faces, fallbacks=fonts.fallbacks()
    )
    manifest = {
        "format": MANIFEST_FORMAT,
        "files": add_icons(output, wolves, palette["ui"], strings["en"]["site.name"])
        | _add_bundles(output, bundles, tokens),
        "first_fonts": [face.address for face in faces if face.unicode_range.startswith("U+0000")],
        "pictures": pictures,
        "models": {species: add_unnamed(output, model) for species, model in art.models.items()},
        "colours": palette["ui"],
        "lights": project.palette["light"],
        "strings": strings,
    }
    audit(output.files, place=place)
    compressed = {
        f"{name}.gz": gzip.compress(content, mtime=0)
        for name, content in output.files.items()
        if name.endswith(_COMPRESSIBLE)
    }
    return Assembled(
        output.files | compressed, json.dumps(manifest, ensure_ascii=False).encode(), art.warnings
    )


def _add_bundles(output: Output, bundles: dict[str, Bundle], tokens: str) -> dict[str, str]:
    files = {f"{name}.js": each.script for name, each in bundles.items()}
    files |= {f"{name}.css": each.styles for name, each in bundles.items() if each.styles}
    files["main.css"] = tokens.encode() + files["main.css"]
    licences = {package: text for each in bundles.values() for package, text in each.licences.items()}
    licences[fonts.FAMILY] = (fonts.TEXT.folder() / "LICENSE").read_text(encoding="utf-8")
    files["licences.txt"] = render("licences.txt.jinja", licences=licences).encode()
    return {name: output.add_hashed(name, content) for name, content in files.items()}
