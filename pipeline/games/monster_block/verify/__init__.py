"""How `verify` plays Monster Block."""

from collections.abc import Callable

from playwright.sync_api import Frame

from pipeline.games.monster_block.verify.checks import CHECKS, NEEDED_BY_LATER_CHECKS, TRIPO
from pipeline.games.monster_block.verify.driver import Driver
from pipeline.games.monster_block.verify.places import MARKER, TITLE
from pipeline.site.verify.visit import Play


def _driven(check: Callable[[Driver], str]) -> Callable[[Frame], str]:
    return lambda frame: check(Driver(frame))


PLAY = Play(
    TITLE,
    MARKER,
    {name: _driven(check) for name, check in CHECKS.items()},
    needed=NEEDED_BY_LATER_CHECKS,
    not_pictured=("version", "links"),
    not_visited=(TRIPO,),
)
