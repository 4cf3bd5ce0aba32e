"""What Team Wizard Battle puts into its site: the cast, the lessons, the tuning and the module."""

import base64
from collections.abc import Collection
from functools import partial
from pathlib import Path

from pipeline.games.wizard_battle.cast import CastMember, load_cast
from pipeline.games.wizard_battle.embedding import add_module
from pipeline.games.wizard_battle.lessons import add_lessons
from pipeline.games.wizard_battle.profile import PROFILE
from pipeline.games.wizard_battle.scripted import add_scripted
from pipeline.games.wizard_battle.tuning import game_tuning
from pipeline.project import Project
from pipeline.project.locales import Locales, language_meant
from pipeline.project.palette import read_palette
from pipeline.rig.roles import CONTACT, GRIP
from pipeline.site.game import Content, Game, Progress
from pipeline.site.output import Output
from pipeline.support.cache import Cache
from pipeline.support.typescript import camel_keys

_STILL_SIDE = 400


def content(game: Game, project: Project, locales: Locales, output: Output, progress: Progress) -> Content:
    tuning, palette = game_tuning(project), f"{game.folder}/palette.toml"
    colours = project.read(palette, partial(read_palette, packaged=palette))
    del colours["workshop"]
    cast = load_cast(project, progress)
    names = {member.id: _names(member, locales.strings) for member in cast}
    progress("Adding the lessons")
    seconds = {role.name: role.seconds or 0 for role in PROFILE.roles}
    return Content(
        data={
            **add_lessons(project, output),
            "tuning": tuning,
            "colours": camel_keys(colours),
            "cast": [{**_shipped(project, output, member), "names": names[member.id]} for member in cast],
            "gripName": GRIP,
            "clipSeconds": seconds,
            "castContactSeconds": seconds["cast"] * CONTACT,
        },
        names={project.characters_dir / member.id: names[member.id] for member in cast},
        previews=[member.picture for member in sorted(cast, key=lambda member: member.part != "boss")],
        warnings=[warning for member in cast for warning in member.warnings],
        types={},
        add_last=partial(add_module, game, locales, output),
    )


def _names(member: CastMember, languages: Collection[str]) -> dict[str, str]:
    meant = {language_meant(key, languages): name for key, name in member.names.items()}
    return {language: meant.get(language, member.names["en"]) for language in languages}


def _shipped(project: Project, output: Output, member: CastMember) -> dict[str, object]:
    # GitHub Pages hides a file whose name begins with an underscore.
    stem = f"assets/cast/{member.id.lstrip('_')}"
    return {
        "id": member.id,
        "part": member.part,
        "span": member.span,
        "model": add_scripted(output, f"{stem}.js", base64.b64encode(member.model.read_bytes()).decode()),
        "picture": output.add_hashed(f"{stem}.webp", _still(project, member.picture)),
    }


def _still(project: Project, picture: Path) -> bytes:
    """Cut to the figure, so that it stands on its feet and is as tall as its model."""

    def make(folder: Path) -> None:
        from pipeline.project.previews import open_preview

        whole = open_preview(picture).convert("RGBA")
        figure = whole.crop(whole.getchannel("A").point(lambda alpha: 255 * (alpha > 200)).getbbox())
        figure.thumbnail((_STILL_SIDE, _STILL_SIDE))
        figure.save(folder / "still.webp", quality=76, alpha_quality=70)

    return (Cache(project.cache_dir).entry("cut-stills", [picture], make) / "still.webp").read_bytes()
