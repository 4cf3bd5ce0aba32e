"""A World worth a picture: chiefs whom the bot has played, and one who has just come. Start Django first."""

from random import Random
from unittest.mock import patch

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.test import Client

from bestia.accounts.models import Account
from bestia.installation.models import Installation
from bestia.rules import herd
from bestia.rules.actions import SetTrade, ThinReserve
from bestia.rules.tuning import DAY, HOUR
from bestia.world import acting, advancing, births, clock, reports, storing, worlds
from bestia.world.advancing import Visit
from devtools.bestia_balance import Career, live

_SEED = 7
_DAYS = 150
_NEIGHBOURS = {"Grey Heron": 40, "Old Moss": 25, "Swift Hare": 12}
"""With the days that each has played."""


def stage(newcomer: str, veteran: str) -> tuple[dict[str, str], dict[str, str]]:
    """Returns each one's session key, and the parts of addresses that depend on the play."""
    start = clock.now()
    with patch("secrets.randbits", Random(_SEED).getrandbits), transaction.atomic():
        worlds.open_world(_SEED)
        accounts = {name: _born(name) for name in (veteran, *_NEIGHBOURS)}
        for name, days in ({veteran: _DAYS} | _NEIGHBOURS).items():
            visit = _visit(accounts[name])
            live(Career(visit.game), start, start + days * DAY + HOUR)
            storing.write(visit)
        Installation.objects.update(game_anchor=F("game_anchor") + _DAYS * DAY + HOUR)
        accounts[newcomer] = _born(newcomer)
    if ThinReserve().surplus(_visit(accounts[veteran]).game):
        acting.perform(accounts[veteran].pk, "thin", ThinReserve())
    old = _visit(accounts[veteran])
    reports.mark_read(old.row)
    new = acting.perform(accounts[newcomer].pk, "first", SetTrade(trade="explorer", count=1))
    places = {
        "strongest": max(herd.housed(old.game), key=lambda key: old.game.rules.species[key].attack),
        "tracks": "map/{}/{}".format(*new.game.territory.tracks[0].cell),
    }
    return {name: _session(accounts[name]) for name in (newcomer, veteran)}, places


def _born(name: str) -> Account:
    account = Account.objects.create_user(f"chief{Account.objects.count()}@example.org")
    births.found_home(account, name, name.lower())
    return account


def _visit(account: Account) -> Visit:
    visit = advancing.visit(account.pk, sums_up=True)
    assert visit
    return visit


def _session(account: Account) -> str:
    client = Client()
    client.force_login(account)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
