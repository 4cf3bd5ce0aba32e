"""What a designer writes in each list of reference data."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from bestia.rules.tuning import Amounts, Count, Percent, Positive, Resource

BiomeId = Literal["prairie", "forest", "jungle", "savanna", "desert", "mountain", "tundra", "ice", "water"]
RarityId = Literal["common", "uncommon", "rare", "epic", "legendary", "mythic"]
RoleId = Literal["carry", "scout", "feed", "build"]
TradeId = Literal["explorer", "hunter", "gatherer", "woodcutter", "miner", "researcher", "builder", "breeder"]
BuildingId = Literal[
    "huts", "meat-store", "plants-store", "wood-store", "stone-store", "pens", "sages", "outpost"
]
Branch = Literal["build", "living", "explore", "defend"]
Diet = Literal["meat", "plants", "both"]

RARITIES: tuple[RarityId, ...] = get_args(RarityId)
BRANCHES: tuple[Branch, ...] = get_args(Branch)

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$", max_length=32)]
Odds = Annotated[float, Field(ge=0, le=100)]
Growth = Annotated[int, Field(ge=100, le=400)]


class _Written(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_strip_whitespace=True)


class Text(_Written):
    en: Annotated[str, Field(min_length=1, max_length=400)]
    fr: Annotated[str, Field(min_length=1, max_length=400)]

    def __getitem__(self, language: str) -> str:
        return self.fr if language == "fr" else self.en


class Entry(_Written):
    id: Id
    name: Text


class ResourceEntry(Entry):
    id: Resource


class Biome(Entry):
    id: BiomeId
    yields: Amounts


class Rarity(Entry):
    id: RarityId
    crown: Odds
    heart: Odds


class Role(Entry):
    id: RoleId
    about: Text


class Trade(Entry):
    id: TradeId
    about: Text
    harvests: Resource | None = None


class Building(Entry):
    id: BuildingId
    cost: Amounts
    minutes: Positive
    cost_growth: Growth
    time_growth: Growth
    adds: Count = 0
    adds_growth: Growth = 100


class Research(Entry):
    branch: Branch
    about: Text
    cost: Amounts
    hours: Positive
    after: Id | None = None
    sages: Count = 0
    opens_building: BuildingId | None = None
    opens_role: RoleId | None = None
    levels: Count = 0
    range: Count = 0
    sight: Count = 0
    calm_percent: Percent = 0
    healing_percent: Percent = 0


class Measures(Entry):
    """A species, before the scale."""

    gender: Literal["m", "f"] = "m"
    """Of its French name."""
    rarity: RarityId
    biomes: Annotated[tuple[BiomeId, ...], Field(min_length=1)]
    grams: Annotated[int, Field(ge=1, le=200_000_000)]
    eats_grams: Annotated[float, Field(gt=0, le=10_000_000)]
    diet: Diet
    speed_kmh: Annotated[float, Field(ge=0.1, le=500)]
    weapon: Id
    venom: bool = False
    role: RoleId | None = None
    basis: Text
