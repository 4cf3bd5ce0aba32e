"""The figures of tuning.toml, which says what each one means."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

MINUTE, HOUR, DAY = 60, 3600, 86400

Resource = Literal["meat", "plants", "wood", "stone"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
Trial = Literal[
    "explorer", "expedition", "beast", "harvest", "build", "pair", "breed", "study", "uncommon", "outpost"
]

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Factor = Annotated[float, Field(gt=0, le=1000)]
Amounts = dict[Resource, Count]


class Figures(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class WorldFigures(Figures):
    names: Annotated[list[Annotated[str, Field(min_length=1, max_length=32)]], Field(min_length=1)]
    radius: Annotated[int, Field(ge=20, le=100)]
    heart: Positive
    crown: Positive
    chiefs: Positive
    home_gap: Annotated[int, Field(ge=3, le=20)]
    nearest_sites: Positive

    @model_validator(mode="after")
    def _leaves_four_bands(self) -> Self:
        if self.heart + self.crown + 4 > self.radius:
            raise ValueError("heart and crown must leave 4 rings of the radius between them")
        return self


class HomeFigures(Figures):
    stores: Count
    capacity: Positive
    inhabitants: Positive
    room: Positive
    places: Count
    places_a_cell: Count
    sight: Positive
    outpost_sight: Positive
    highest_level: Positive
    away_hours: Positive


class FoodFigures(Figures):
    an_inhabitant: Positive
    warning_hours: Positive
    departure_hours: Positive
    departure_percent: Percent


class TravellerFigures(Figures):
    every_hours: Positive
    wait_hours: Positive


class Scale(Figures):
    health: Factor
    exponent: Annotated[float, Field(gt=0, le=1)]
    grams_a_place: Factor
    load_share: Factor
    grams_a_unit: Positive
    venom: Factor
    weapons: dict[str, Factor]


class WildFigures(Figures):
    a_day: Annotated[float, Field(gt=0, le=12)]
    stay_hours: Annotated[int, Field(ge=1, le=48)]
    mythic_every_days: Positive
    mythic_stay_days: Annotated[int, Field(ge=1, le=30)]
    tracks: Annotated[int, Field(ge=0, le=6)]
    track_hours: Positive
    attack_percent: Percent
    worst_loss_percent: Percent
    wounded_percent: Percent
    healing_hours: Positive


class ExpeditionFigures(Figures):
    range: Positive
    minutes_a_cell: Positive
    walking_kmh: Factor
    shortest_minutes: Positive
    longest_hours: Annotated[int, Field(ge=1, le=168)]
    sight: Count
    first_seconds: Annotated[int, Field(ge=3, le=HOUR)]


class HarvestFigures(Figures):
    hours: Positive
    times_the_yield: Positive
    a_worker_carries: Positive


class BreedingFigures(Figures):
    minutes_a_place: Positive
    days_of_food: Count
    broods: Positive


class RoleFigures(Figures):
    scout_sight: Count
    feed_percent: Count
    places_a_builder: Positive


class Tuning(Figures):
    format: Literal[1]
    world: WorldFigures
    home: HomeFigures
    food: FoodFigures
    travellers: TravellerFigures
    scale: Scale
    wild: WildFigures
    expeditions: ExpeditionFigures
    harvests: HarvestFigures
    breeding: BreedingFigures
    roles: RoleFigures
    trials: dict[Trial, Amounts]
