"""Opening Worlds, and what is known of each."""

import secrets
from functools import lru_cache
from sys import intern

from django.db import transaction

from bestia.rules import founding, hexes, terrain
from bestia.rules.game import Layout
from bestia.world import catalogue, clock
from bestia.world.models import Cell, Claim, Territory, World
from pipeline.support.errors import InputError

_RINGS_BETWEEN = 4


def ensure_world() -> bool:
    """Opens the first World, and adds any Cell that a World lacks. Returns whether anything changed."""
    with transaction.atomic():
        if not World.objects.exists():
            open_world()
            return True
        return any([_add_missing_cells(world) for world in World.objects.all()])  # noqa: C419


def open_world(seed: int | None = None) -> World:
    figures = catalogue.current().tuning.world
    number = World.objects.count() + 1
    lap, rank = divmod(number - 1, len(figures.names))
    with transaction.atomic():
        world = World.objects.create(
            number=number,
            name=f"{figures.names[rank]} {lap + 1}" if lap else figures.names[rank],
            seed=secrets.randbits(63) if seed is None else seed,
            radius=figures.radius,
            heart=figures.heart,
            crown=figures.crown,
            computed_until=clock.now(),
        )
        _add_missing_cells(world)
    return world


def widen_crown(world: World, rings: int) -> None:
    with transaction.atomic():
        stored = World.objects.select_for_update(no_key=True).get(pk=world.pk)
        widest = stored.radius - stored.heart - _RINGS_BETWEEN
        if not stored.crown <= rings <= widest:
            cause = f"its Crown has {stored.crown} rings, and can neither narrow nor reach the Heart."
            raise InputError(stored.name, cause, f"Choose from {stored.crown} to {widest}.")
        stored.crown = world.crown = rings
        stored.save(update_fields=["crown"])


def layout_of(world: World) -> Layout:
    return Layout(world.seed, world.radius, world.heart, world.crown)


def biomes_of(world: World) -> dict[hexes.Cell, str]:
    """Not to be changed: each process keeps those of the Worlds that it served last."""
    return _stored_biomes(world.pk, world.seed)


def homes(world: World) -> list[hexes.Cell]:
    """In the order of arrival."""
    return list(Territory.objects.filter(world=world).order_by("pk").values_list("home_q", "home_r"))


def free_sites(world: World) -> list[hexes.Cell]:
    owned = list(Claim.objects.filter(world=world).values_list("q", "r"))
    tuning = catalogue.current().tuning
    return founding.free_sites(tuning, layout_of(world), biomes_of(world), homes(world), owned)


@lru_cache(maxsize=128)
def _stored_biomes(world_id: int, seed: int) -> dict[hexes.Cell, str]:
    """The seed is in the key, since a World that was rolled back may leave its id to another."""
    rows = Cell.objects.filter(world=world_id).values_list("q", "r", "biome")
    return {(q, r): intern(biome) for q, r, biome in rows}


def _add_missing_cells(world: World) -> bool:
    stored = Cell.objects.filter(world=world)
    if stored.count() == 3 * world.radius * (world.radius + 1) + 1:
        return False
    present = set(stored.values_list("q", "r"))
    biomes = terrain.generate(world.seed, world.radius)
    missing = (
        Cell(world=world, q=q, r=r, biome=biome) for (q, r), biome in biomes.items() if (q, r) not in present
    )
    Cell.objects.bulk_create(missing, batch_size=2000)
    _stored_biomes.cache_clear()
    return True
