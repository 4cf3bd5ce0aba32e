"""Breeding beasts, and letting them go."""

from collections.abc import Iterator

from bestia.rules import herd, people, stores, trials, works
from bestia.rules.actions.base import Action, Number
from bestia.rules.game import Game
from bestia.rules.lacks import Lack, lack
from bestia.rules.state import Brood, Counts, Work, add, add_all
from bestia.rules.tuning import Positive


class Breed(Action):
    species: str
    count: Positive = 1

    def cost(self, game: Game) -> Counts:
        """In parts."""
        return {food: each * self.count for food, each in works.breeding_cost(game, self.species).items()}

    def _lacks(self, game: Game) -> Iterator[Lack]:
        stage = game.territory.bestiary.get(self.species)
        if stage is None:
            yield lack("form")
        elif game.rules.species[self.species].rarity == "mythic":
            yield lack("mythic", species=self.species)
        elif stage != "paired":
            yield lack("pair", species=self.species)
        else:
            yield from people.lacks_for(game, "breeder", 1)
            if len(game.territory.broods) >= (most := game.rules.tuning.breeding.broods):
                yield lack("broods", n=most)
            if (missing := herd.places_of(game, {self.species: self.count}) - herd.free_places(game)) > 0:
                yield lack("places", n=missing)
            yield from stores.lacks_for(game, self.cost(game))

    def apply(self, game: Game) -> None:
        stores.pay(game, self.cost(game))
        cost, work = works.breeding_cost(game, self.species), works.breeding_work(game, self.species)
        number = game.territory.new_number()
        game.territory.broods.append(Brood(number, self.species, self.count, cost, Work(work, work)))
        trials.achieve(game, "breed")


def most_to_breed(game: Game, species: str) -> int:
    """As many as the free Places and the stores allow."""
    costs = works.breeding_cost(game, species).items()
    affordable = (game.territory.stores[food] // each for food, each in costs if each)
    return min([herd.free_places(game) // game.rules.species[species].places, *affordable])


class CancelBrood(Action):
    """The food of those not yet born comes back, as far as the stores have space."""

    number: Number

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not any(brood.number == self.number for brood in game.territory.broods):
            yield lack("gone")

    def apply(self, game: Game) -> None:
        (brood,) = (brood for brood in game.territory.broods if brood.number == self.number)
        game.territory.broods.remove(brood)
        for food, each in brood.cost_each.items():
            stores.fill(game, food, each * brood.count)


class Release(Action):
    """Those that wait in the Reserve go first. A Pair stays for good."""

    species: str
    count: Positive = 1

    def _lacks(self, game: Game) -> Iterator[Lack]:
        yield from herd.lacks_for(game, {self.species: self.count - self._from_reserve(game)})

    def apply(self, game: Game) -> None:
        from_reserve = self._from_reserve(game)
        add(game.territory.waiting, self.species, -from_reserve)
        add(game.territory.herd, self.species, from_reserve - self.count)

    def _from_reserve(self, game: Game) -> int:
        return min(self.count, game.territory.waiting.get(self.species, 0))


class ThinReserve(Action):
    """Lets go every waiting beast whose species has its Pair, as they would take each Place that is freed."""

    def surplus(self, game: Game) -> Counts:
        territory = game.territory
        return {key: count for key, count in territory.waiting.items() if territory.bestiary[key] == "paired"}

    def _lacks(self, game: Game) -> Iterator[Lack]:
        if not self.surplus(game):
            yield lack("gone")

    def apply(self, game: Game) -> None:
        add_all(game.territory.waiting, self.surplus(game), -1)
