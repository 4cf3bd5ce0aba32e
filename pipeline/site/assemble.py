"""Putting a whole site together in memory."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from pipeline.cache import Cache
from pipeline.character import Character
from pipeline.project import Project
from pipeline.site.bundle import bundle_game
from pipeline.site.cast import add_cast
from pipeline.site.data import data_module, game_data
from pipeline.site.fonts import add_fonts
from pipeline.site.icons import add_icons
from pipeline.site.output import Output
from pipeline.site.pages import add_pages


def assemble(
    project: Project, cast: Sequence[Character], progress: Callable[[str], None]
) -> tuple[dict[str, bytes], str]:
    """The site's files, and its data as a typed module."""
    output = Output()
    roster = add_cast(output, project, cast)
    data = game_data(project, roster)
    default_first = sorted(cast, key=lambda character: character.id != project.site.roster.default)
    with ThreadPoolExecutor() as background:
        bundling = background.submit(bundle_game, Cache(project.cache_dir), data)
        progress("Cutting the fonts")
        faces = add_fonts(output, project, cast)
        progress("Drawing the icons")
        icons = add_icons(output, project, [member.preview for member in default_first if member.preview])
        progress("Bundling the game")
        add_pages(output, project, bundling.result(), roster, faces, icons)
    return output.files, data_module(data)
