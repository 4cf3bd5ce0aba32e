"""Widening a Crown, for an operator who names its World."""

from bestia.world import worlds
from bestia.world.models import World
from pipeline.support.errors import InputError, changing_nothing


def widen(name: str, rings: int) -> str:
    """Returns what it now is."""
    with changing_nothing():
        every = World.objects.order_by("-number")
        world = next((each for each in every if each.name.casefold() == name.casefold()), None)
        if world is None:
            raise InputError(name, "no World has this name.", f"The newest is {every[0]}.")
        worlds.widen_crown(world, rings)
    return f"The Crown of {world} has {rings} rings, and {len(worlds.free_sites(world))} free sites."
