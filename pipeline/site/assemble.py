"""Putting a whole site together in memory."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pipeline.project import Project
from pipeline.site.audit import audit
from pipeline.site.bundle import bundle_game
from pipeline.site.data import data_module, shared_data
from pipeline.site.fonts import add_fonts
from pipeline.site.game import Game, Progress
from pipeline.site.icons import add_icons
from pipeline.site.output import Output
from pipeline.site.pages import add_pages
from pipeline.support.cache import Cache


@dataclass(frozen=True)
class Assembled:
    files: dict[str, bytes]
    data_module: str | None
    warnings: list[str]
    other_games: list[str]


def assemble(project: Project, game: Game, progress: Progress) -> Assembled:
    progress("Reading the settings")
    output, cache, locales = Output(), Cache(project.cache_dir), project.locales(game.folder, game.locales)
    data = shared_data(project, game, locales)
    content = game.content(project, locales, output, progress)
    data |= content.data
    with ThreadPoolExecutor() as background:
        bundling = background.submit(bundle_game, cache, game.entry, data)
        progress("Cutting the fonts")
        faces = add_fonts(output, cache, locales, content.names, content.first_screen)
        progress("Drawing the icons")
        icons = add_icons(output, project, locales.first, content.previews)
        progress("Bundling the game")
        values = {
            **content.page_values,
            "strings": locales.strings,
            "t": locales.first,
            "faces": faces,
        }
        if content.add_last:
            content.add_last(bundling.result(), faces)
        add_pages(output, project, game, bundling.result(), icons, values)
    tables = (*locales.strings.values(), *content.names.values())
    audit(output.files, [text for table in tables for text in table.values()])
    module = None if content.types is None else data_module(game, data, content.types)
    warnings = [*locales.warnings, *content.warnings, *project.warnings()]
    return Assembled(output.files, module, warnings, project.site.build.other_games)
