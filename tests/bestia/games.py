"""Games in memory, for tests of the rules."""

from copy import deepcopy
from dataclasses import replace
from functools import cache

from bestia import reference
from bestia.rules import fog, herd
from bestia.rules.actions import Breed, Build, SendExpedition, SendHarvest, Study, play
from bestia.rules.advance import advance
from bestia.rules.game import Game
from bestia.rules.hexes import ring, within
from bestia.rules.scale import PARTS
from bestia.rules.state import Wounded
from bestia.rules.trials import TRIALS
from bestia.rules.tuning import HOUR
from devtools.bestia_land import lone_chief
from pipeline.support.resources import DEFAULTS

START = 1_800_000_000


@cache
def rules():
    return reference.load(DEFAULTS)


def tuned(table, **figures):
    tuning = rules().tuning
    return replace(
        rules(), tuning=tuning.model_copy(update={table: getattr(tuning, table).model_copy(update=figures)})
    )


@cache
def _new_game(seed):
    return lone_chief(rules(), 1, seed, START)


def copy_of(game):
    return Game(game.rules, deepcopy(game.land), deepcopy(game.territory), list(game.reports))


def new_game(seed=1):
    return copy_of(_new_game(seed))


def settled_game(*, seed=1, beasts=None, known=(), levels=None, stores=None, **trades):
    return settle(new_game(seed), beasts=beasts, known=known, levels=levels, stores=stores, **trades)


def settle(game, *, beasts=None, known=(), levels=None, stores=None, **trades):
    """Past its Trials and its tracks. Each species of `beasts` has its Pair."""
    territory = game.territory
    territory.trials, territory.tracks, territory.known = list(TRIALS), [], list(known)
    territory.herd, territory.levels = dict(beasts or {}), dict(levels or {})
    territory.bestiary = dict.fromkeys(territory.herd, "paired")
    territory.stores |= {resource: units * PARTS for resource, units in (stores or {}).items()}
    if trades:
        territory.idle, territory.trades = 0, trades
    fog.lift(territory, territory.home, 8)
    herd.settle(game)
    advance(game, game.now)
    return game


def cell_at(game, cells, biome=None):
    """As `q` and `r`: one that is so far from Home, and in the World."""
    home = game.territory.home
    outer = set(within(home, cells)) - set(within(home, cells - 1))
    q, r = next(
        cell
        for cell in sorted(outer, key=lambda cell: (ring(cell), cell))
        if ring(cell) <= game.territory.radius and biome in (None, game.land.biome(cell))
    )
    return {"q": q, "r": r}


def wait(game, hours):
    advance(game, game.now + round(hours * HOUR))


def units(game):
    return {resource: parts / PARTS for resource, parts in game.territory.stores.items()}


def codes(action, game):
    return [lack.code for lack in action.lacks(game)]


def reported(game, kind):
    return [report.values for report in game.reports if report.kind == kind]


def make_busy(game):
    """Everything is under way, and the lions will run out of meat."""
    settle(
        game,
        beasts={"mouse": 60, "hen": 8, "lion": 7, "boar": 2, "beaver": 2},
        known=["fencing", "surveying", "husbandry", "packs", "draught"],
        levels={"pens": 10, "huts": 4, "sages": 1},
        stores={"meat": 300, "plants": 480, "wood": 490, "stone": 490},
        explorer=5, hunter=1, woodcutter=1, miner=1, builder=1, researcher=1, breeder=2,
    )  # fmt: skip
    game.territory.wounded = [Wounded({"hen": 2}, game.now + 7 * HOUR)]
    game.territory.waiting = {"elephant": 1}
    game.territory.bestiary["elephant"] = "tamed"
    game.territory.males = {"elephant": 1}
    home = dict(zip("qr", game.territory.home, strict=True))
    for action in (
        SendExpedition(**cell_at(game, 7), explorers=3, minutes=1440, escort={"mouse": 40}),
        SendExpedition(**cell_at(game, 3), minutes=300),
        SendHarvest(**cell_at(game, 1), trade="hunter", repeat=True),
        SendHarvest(**home, trade="woodcutter", repeat=True, carriers={"boar": 1}),
        SendHarvest(**home, trade="miner"),
        Breed(species="mouse", count=30),
        Breed(species="hen", count=2),
        Build(building="wood-store", level=1),
        Study(research="trails"),
    ):
        play(game, action)
    return game
