"""A chief's arrival and departure."""

import secrets
from dataclasses import asdict
from typing import Any

from django.db import IntegrityError, transaction

from bestia.accounts.models import Account
from bestia.rules import fog, founding, stores
from bestia.rules.game import Game
from bestia.rules.hexes import Cell
from bestia.rules.tuning import RESOURCES
from bestia.world import absence, advancing, catalogue, clock, reports, storing, worlds
from bestia.world.land import StoredLand
from bestia.world.models import Claim, Territory, World

_TRIES = 3


class NameTaken(Exception):  # noqa: N818
    pass


def found_home(account: Account, name: str, name_key: str) -> Territory:
    """An account that has a chief keeps it."""
    for _ in range(_TRIES - 1):
        try:
            return _found_home(account, name, name_key)
        except IntegrityError:
            continue  # A neighbour's outpost took the site at that instant.
    return _found_home(account, name, name_key)


def leave(account: Account) -> None:
    """Frees its Cells. It waits for any action or pass that holds the Territory."""
    with transaction.atomic():
        for row in Territory.objects.select_for_update().filter(account=account):
            row.delete()


def export(account: Account) -> dict[str, Any]:
    """All that is stored of its chief, but for the secrets: the seed, and what is still to happen."""
    visit = advancing.visit(account.pk, seen=False)
    if visit is None:
        return {}
    territory = storing.as_json(visit.game.territory)
    del territory["seed"], territory["next_traveller"]
    for expedition in territory["expeditions"]:
        del expedition["meetings"]
    for track in territory["tracks"]:
        del track["species"]
    return {
        "name": visit.row.name,
        "world": visit.row.world.name,
        "born": visit.row.born,
        **territory,
        "stores": {resource: stores.stock(visit.game, resource) for resource in RESOURCES},
        "seen": fog.seen_cells(visit.game.territory),
        "reports": [asdict(report) for report in reports.latest(visit.row)],
    }


@transaction.atomic
def _found_home(account: Account, name: str, name_key: str) -> Territory:
    # Births take turns on the first World's row, since the newest World may change while one waits.
    World.objects.select_for_update(no_key=True).get(number=1)
    if existing := Territory.objects.filter(account=account).first():
        return existing
    world, home = _next_site()
    if Territory.objects.filter(world=world, name_key=name_key).exists():
        raise NameTaken
    rules, now = catalogue.current(), clock.now()
    row = Territory(
        account_id=account.pk,
        world=world,
        name=name,
        name_key=name_key,
        home_q=home[0],
        home_r=home[1],
        born=now,
    )
    land = StoredLand(row)
    game = Game(rules, land, founding.found(rules, land, home, secrets.randbits(63), now))
    row.__dict__.update(storing.columns(storing.Visit(row, game, absence.look(game, None))))
    row.save()
    Claim.objects.create(world=world, q=home[0], r=home[1], territory=row, is_home=True)
    return row


def _next_site() -> tuple[World, Cell]:
    tuning, world = catalogue.current().tuning, World.objects.latest("number")
    homes = worlds.homes(world)
    sites = worlds.free_sites(world) if len(homes) < tuning.world.chiefs else []
    if not sites:
        world, homes = worlds.open_world(), []
        sites = worlds.free_sites(world)
    return world, founding.choose_site(tuning, sites, homes[-1] if homes else None, secrets.randbits(63))
