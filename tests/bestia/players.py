"""Signed-in chiefs, for the tests of the game's pages."""

from bestia.rules import herd, stores, trials
from bestia.rules.actions import Breed, Build, SendExpedition, SendHarvest, Study, play
from bestia.rules.hexes import neighbours, ring
from bestia.rules.state import Wounded
from bestia.rules.tuning import HOUR, RESOURCES
from tests.bestia.chiefs import edited, new_chief
from tests.bestia.visitor import Visitor

PAGES = (
    "/home",
    "/outings",
    "/reports",
    "/beasts",
    "/bestiary",
    "/rankings",
    "/inhabitants",
    "/buildings",
    "/research",
    "/stores",
)


def player(language="en", name=None):
    visitor = Visitor(language=language)
    visitor.row = new_chief(name)
    visitor.row.account.language = language
    visitor.row.account.save()
    visitor.client.force_login(visitor.row.account)
    return visitor


def advanced_player(language="en"):
    visitor = player(language)
    with edited(visitor.row) as game:
        do_everything(game)
    return visitor


def do_everything(game):
    """Something of each kind is under way, and beasts are in each state."""
    territory = game.territory
    territory.trials = list(trials.TRIALS)
    territory.idle, territory.travellers = 1, [game.now + 5 * HOUR]
    territory.trades = {"explorer": 2, "woodcutter": 2, "builder": 1, "researcher": 1, "breeder": 1}
    territory.levels = {"huts": 3, "pens": 2, "meat-store": 1, "sages": 1}
    territory.known = ["fencing", "trails"]
    territory.stores = stores.in_parts(dict.fromkeys(RESOURCES, 2000))
    for species, sexes in {"mouse": "mf", "hen": "mfff", "fox": "m", "ostrich": "f", "dragon": "m"}.items():
        for sex in sexes:
            herd.tame(game, species, "male" if sex == "m" else "female")
        herd.settle(game)
    territory.bestiary["tiger"] = "seen"
    territory.herd["mouse"] = 12
    territory.wounded = [Wounded({"hen": 1}, game.now + 9 * HOUR)]
    q, r = min(neighbours(territory.home), key=ring)
    for action in (
        SendExpedition(q=q, r=r, minutes=240, escort={"mouse": 5}),
        SendHarvest(q=territory.home[0], r=territory.home[1], trade="woodcutter", workers=2, repeat=True),
        Build(building="sages", level=2),
        Study(research="surveying"),
        Breed(species="hen", count=2),
        Breed(species="mouse", count=3),
    ):
        play(game, action)
    territory.bestiary["bison"], territory.waiting["bison"] = "paired", 1
