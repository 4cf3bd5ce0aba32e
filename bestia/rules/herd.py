"""A chief's beasts: where they are, the Places that they take, and their Pairs."""

from collections.abc import Iterator
from functools import partial

from bestia.rules import gains, trials
from bestia.rules.game import Event, Game
from bestia.rules.lacks import Lack, lack
from bestia.rules.state import Counts, Sex, Wounded, add, add_all


def housed(game: Game) -> Counts:
    """Those that eat and take Places: at Home, wounded or out. The Reserve is not among them."""
    territory = game.territory
    counts = dict(territory.herd)
    for group in (
        *(each.beasts for each in territory.wounded),
        *(each.escort for each in territory.expeditions),
        *(each.carriers for each in territory.harvests),
    ):
        add_all(counts, group)
    return counts


def places_of(game: Game, beasts: Counts) -> int:
    return sum(game.rules.species[species].places * count for species, count in beasts.items())


def attack_of(game: Game, beasts: Counts) -> int:
    return sum(game.rules.species[species].attack * count for species, count in beasts.items())


def used_places(game: Game) -> int:
    """A brood holds its Places from the start."""
    unborn = sum(places_of(game, {brood.species: brood.count}) for brood in game.territory.broods)
    return places_of(game, housed(game)) + unborn


def free_places(game: Game) -> int:
    return max(0, gains.places(game) - used_places(game))


def strength(game: Game) -> int:
    return attack_of(game, housed(game))


def in_role(game: Game, role: str, beasts: Counts) -> Counts:
    """None until research has opened the role."""
    found = {key: count for key, count in beasts.items() if game.rules.species[key].role == role}
    return {} if not found or gains.research_for_role(game, role) else found


def lacks_for(game: Game, wanted: Counts) -> Iterator[Lack]:
    for species, count in sorted(wanted.items()):
        if species not in game.territory.bestiary:
            # To name it would tell of a species that was not met.
            yield lack("form")
        elif (missing := count - game.territory.herd.get(species, 0)) > 0:
            yield lack("beasts", species=species, n=missing)


def tame(game: Game, species: str, sex: Sex) -> None:
    territory = game.territory
    add(territory.waiting, species, 1)
    if territory.bestiary.get(species) != "paired":
        territory.bestiary[species] = "tamed"
        add(territory.males if sex == "male" else territory.females, species, 1)
    trials.achieve(game, "beast")
    if game.rules.species[species].rarity != "common":
        trials.achieve(game, "uncommon")


def settle(game: Game) -> None:
    """After any change: forgets the sexes of those that are gone, makes Pairs, and fills free Places."""
    territory = game.territory
    if territory.males or territory.females:
        _forget_the_gone(game)
        for species in sorted(territory.males.keys() & territory.females.keys()):
            _pair(game, species)
    if territory.waiting:
        free = free_places(game)
        for species in sorted(territory.waiting, key=lambda key: (-game.rules.species[key].attack, key)):
            count = min(territory.waiting[species], free // game.rules.species[species].places)
            add(territory.waiting, species, -count)
            add(territory.herd, species, count)
            free -= count * game.rules.species[species].places


def events(game: Game) -> Iterator[Event]:
    for wounded in game.territory.wounded:
        yield wounded.until, partial(_heal, game, wounded)


def _heal(game: Game, wounded: Wounded) -> None:
    game.territory.wounded.remove(wounded)
    add_all(game.territory.herd, wounded.beasts)
    game.report("healed", beasts=dict(wounded.beasts))


def _forget_the_gone(game: Game) -> None:
    territory, owned = game.territory, housed(game)
    add_all(owned, territory.waiting)
    males, females = territory.males, territory.females
    for species in males.keys() | females.keys():
        for _ in range(males.get(species, 0) + females.get(species, 0) - owned.get(species, 0)):
            add(males if males.get(species, 0) > females.get(species, 0) else females, species, -1)


def _pair(game: Game, species: str) -> None:
    """If the mate is out or wounded, the Pair is made when it is back."""
    territory = game.territory
    waiting = territory.waiting.get(species, 0)
    if game.rules.species[species].rarity == "mythic" or waiting + territory.herd.get(species, 0) < 2:
        return
    add(territory.waiting, species, -min(2, waiting))
    add(territory.herd, species, min(2, waiting) - 2)
    del territory.males[species], territory.females[species]
    territory.bestiary[species] = "paired"
    game.report("pair", species=species)
    trials.achieve(game, "pair")
