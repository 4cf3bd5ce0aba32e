"""What the map's script draws, in the form that game_js/src/bestia/map/chart.ts reads."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

from bestia.display.assets import picture_url
from bestia.display.manifest import manifest
from bestia.display.names import named
from bestia.display.strings import strings_under
from bestia.rules import gains
from bestia.rules.game import Game
from bestia.rules.hexes import Cell
from bestia.world.sights import Chart

_SCENERY = "scenery/"
_SCENERY_WIDTH = 192


def chart_data(game: Game, chart: Chart) -> dict[str, Any]:
    seen = sorted(set(chart.biomes.values()))
    letters = dict(zip(seen, ascii_lowercase, strict=False))
    return {
        "radius": game.territory.radius,
        "heart": game.land.layout.heart,
        "range": gains.outing_range(game),
        "biomes": seen,
        "runs": _runs({cell: letters[biome] for cell, biome in chart.biomes.items()}),
        "territories": [
            {"name": holding.name, "home": holding.home, "cells": _runs(dict.fromkeys(holding.cells, "x"))}
            for holding in sorted(chart.holdings, key=lambda holding: not holding.is_self)
        ],
        "bases": [plot.cell for plot in game.territory.plots],
        "scenery": {
            key.removeprefix(_SCENERY): picture_url(key, _SCENERY_WIDTH)
            for key in manifest().pictures
            if key.startswith(_SCENERY)
        },
    }


def spoken_words(game: Game, chart: Chart) -> dict[str, str]:
    seen = sorted(set(chart.biomes.values()))
    return strings_under("map.spoken") | {f"biome.{key}": named(game.rules.biomes[key]) for key in seen}


def _runs(letters: Mapping[Cell, str]) -> list[tuple[int, int, str]]:
    """Each unbroken row of Cells: where it starts in the west, and a letter for each."""
    runs = []
    for q, r in letters:
        if (q - 1, r) not in letters:
            run: list[str] = []
            while letter := letters.get((q + len(run), r)):
                run.append(letter)
            runs.append((q, r, "".join(run)))
    return runs
