"""What must hold between entries, each of which is valid alone."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from bestia.rules.entries import RARITIES, Measures, Rarity, Research
from bestia.rules.founding import HOME_BIOME
from bestia.rules.reference import Rules
from bestia.rules.tuning import Tuning
from pipeline.support.errors import InputError

Fault = tuple[str, str]
"""A cause and its remedy."""


def check_coherence(tuning: Tuning, lists: Mapping[str, list[Any]], files: Mapping[str, Path]) -> None:
    faults = {
        "rarities": _in_odds(lists["rarities"]),
        "research": _in_research(lists["research"]),
        "species": _in_species(lists["species"], tuning),
    }
    for name, found in faults.items():
        for cause, remedy in found:
            raise InputError(files[name], cause, remedy)


def oddities(rules: Rules) -> list[str]:
    """What is allowed, but is seldom meant: a species that is as strong as a rarer one."""
    found = []
    for species in rules.species.values():
        rarer = [
            each
            for each in rules.species.values()
            if RARITIES.index(each.rarity) > RARITIES.index(species.rarity)
        ]
        if rarer and (weakest := min(rarer, key=lambda each: each.attack)).attack <= species.attack:
            found.append(
                f"{species.id} is {species.rarity}, with an attack of {species.attack:,}, "
                f"but {weakest.id} is {weakest.rarity} with {weakest.attack:,}. Stronger should mean rarer."
            )
    return found


def _in_odds(rarities: list[Rarity]) -> Iterator[Fault]:
    for column in ("crown", "heart"):
        total = sum(getattr(each, column) for each in rarities if each.id != "mythic")
        if abs(total - 100) > 0.001:
            yield f"the odds under {column} add up to {total:g}.", "Make them add up to 100."
        if any(getattr(each, column) for each in rarities if each.id == "mythic"):
            yield f"mythic has odds under {column}.", "Write 0, and set mythic_every_days in tuning.toml."


def _in_research(research: list[Research]) -> Iterator[Fault]:
    after = {each.id: each.after for each in research}
    for key, earlier in after.items():
        if earlier and earlier not in after:
            yield (
                f"{key} comes after {earlier}, which is not in the list.",
                "Name the id of another research.",
            )
    for each in research:
        chain = [each.id]
        while earlier := after[chain[-1]]:
            if earlier in chain:
                yield f"{' comes after '.join([*chain, earlier])}.", "Break that circle."
            chain.append(earlier)
        if each.opens_building == "sages" and each.sages:
            yield f"{each.id} needs the circle of sages that it opens.", "Write sages: 0."


def _in_species(species: list[Measures], tuning: Tuning) -> Iterator[Fault]:
    for each in species:
        if each.weapon not in tuning.scale.weapons:
            known = ", ".join(tuning.scale.weapons)
            yield (
                f"{each.id}: weapon cannot be {each.weapon!r}.",
                f"Choose among {known}, or add it in tuning.toml.",
            )
    if not any(each.rarity == "common" and HOME_BIOME in each.biomes for each in species):
        yield (
            f"no common species lives on the {HOME_BIOME}.",
            "Keep one there: it is a new chief's first beast.",
        )
