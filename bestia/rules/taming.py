"""What happens when an expedition meets a wild beast."""

from bestia.rules import gains, herd
from bestia.rules.game import Game
from bestia.rules.scale import Species
from bestia.rules.seeds import draw
from bestia.rules.state import Counts, Meeting, add

_FINE = 1_000_000


def can_tame(species: Species, escort_attack: int) -> bool:
    return species.rarity == "common" or escort_attack >= species.attack


def meet(game: Game, key: str, at: int, species_id: str, escort: Counts) -> Meeting:
    species, attack = game.rules.species[species_id], herd.attack_of(game, escort)
    seed = game.territory.seed
    meeting = Meeting(key, at, species_id, "fled", "male" if draw(seed, "sex", key) % 2 else "female")
    risk = game.rules.tuning.wild.attack_percent * (100 - gains.researched(game, "calm_percent"))
    if can_tame(species, attack):
        meeting.outcome = "tamed"
    elif escort and draw(seed, "attack", key) % 10_000 < risk:
        meeting.outcome = "attacked"
        _suffer(game, meeting, escort, _FINE * (species.attack - attack) // species.attack)
    return meeting


def _suffer(game: Game, meeting: Meeting, escort: Counts, gap: int) -> None:
    figures, seed = game.rules.tuning.wild, game.territory.seed
    for species, count in sorted(escort.items()):
        lost = _share(
            count, gap * figures.worst_loss_percent // 100, draw(seed, "lost", meeting.key, species)
        )
        wounded = _share(
            lost, _FINE * figures.wounded_percent // 100, draw(seed, "hurt", meeting.key, species)
        )
        add(meeting.wounded, species, wounded)
        add(meeting.killed, species, lost - wounded)


def _share(count: int, millionths: int, drawn: int) -> int:
    """Chance rounds it, so that an escort of many single beasts suffers as much as any."""
    return (count * millionths + drawn % _FINE) // _FINE
