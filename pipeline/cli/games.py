"""The games that `build`, `play` and `verify` know."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.games.monster_block.game import GAME as MONSTER_BLOCK
from pipeline.games.wizard_battle.game import GAME as WIZARD_BATTLE
from pipeline.site.game import Game
from pipeline.support.errors import InputError

if TYPE_CHECKING:
    from pipeline.site.verify.visit import Play


@dataclass(frozen=True)
class Entry:
    game: Game
    play: Callable[[], Play]
    """A function, since only `verify` may import Playwright."""


def _monster_block_play() -> Play:
    from pipeline.games.monster_block.verify import PLAY

    return PLAY


def _wizard_battle_play() -> Play:
    from pipeline.games.wizard_battle.verify import PLAY

    return PLAY


ROOT_GAME = "monster-block"
GAMES = {
    ROOT_GAME: Entry(MONSTER_BLOCK, _monster_block_play),
    WIZARD_BATTLE.folder: Entry(WIZARD_BATTLE, _wizard_battle_play),
}


def _known(name: str | None) -> str | None:
    if name is not None and name not in GAMES:
        raise typer.BadParameter(f"choose {' or '.join(GAMES)}.")
    return name


GameOption = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="NAME",
        callback=_known,
        help=f"Only this game: {' or '.join(GAMES)}. Without it: Monster Block, and those in site.toml.",
    ),
]


def other_games(listed: Iterable[str]) -> list[str]:
    """Those that site.toml lists besides the root's."""
    names = [name for name in dict.fromkeys(listed) if name != ROOT_GAME]
    for name in (name for name in names if name not in GAMES):
        cause = f"build.other_games lists {name!r}, which is not a game."
        raise InputError("site.toml", cause, f"The games are {', '.join(GAMES)}.")
    return names
