"""How fast a steady chief gets on in Bestia, over many Worlds: python -m devtools.bestia_balance [PROJECT]"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import count, pairwise
from math import inf
from pathlib import Path
from statistics import median

from bestia import reference
from bestia.rules import herd
from bestia.rules.actions import StopHarvest, play
from bestia.rules.advance import advance
from bestia.rules.game import Game
from bestia.rules.reference import Rules
from bestia.rules.tuning import DAY, HOUR, MINUTE
from devtools.bestia_bot import next_action
from devtools.bestia_land import lone_chief
from pipeline.support.resources import DEFAULTS

SEEDS = 40
DAYS = 270
# In days after signing up.
TARGETS = {
    "beast": (0, 10 * MINUTE / DAY),
    "pair": (0, 2),
    "uncommon": (0, 7),
    "rare": (0, 21),
    "epic": (0, inf),
    "legendary": (61, 183),
}
_VISIT_HOURS = (0, 5, 12)
_LEAVES_ON_DAY, _DAYS_AWAY, _DAYS_TO_RECOVER = 30, 14, 60
_MOST_ACTIONS = 200


@dataclass
class Career:
    game: Game
    firsts: dict[str, float] = field(default_factory=dict)
    """The day of each milestone."""
    longest_stall: float = 0
    """In days with no new beast, building or research."""
    last_gain: float = 0


def visits(start: int) -> Iterator[int]:
    """Morning, noon and evening. On the first morning it waits for its first outing."""
    for day in count():
        for hour in _VISIT_HOURS:
            yield start + day * DAY + hour * HOUR
            if not day and not hour:
                yield start + 3 * MINUTE


def live(career: Career, start: int, end: int, *, until: str = "") -> Career:
    """Visits from `start` until `end`, or until that milestone."""
    game = career.game
    for now, following in pairwise(visits(start)):
        if now >= end or until in career.firsts:
            break
        advance(game, now)
        for _ in range(_MOST_ACTIONS):
            if not (action := next_action(game, following - now)):
                break
            play(game, action)
        else:
            raise AssertionError(f"The bot goes round in circles at {action!r}")
        _note_progress(career)
    return career


def begin(rules: Rules, seed: int) -> Career:
    return Career(lone_chief(rules, seed, seed, 0))


def _note_progress(career: Career) -> None:
    game, day = career.game, career.game.now / DAY
    tamed = [key for key, stage in game.territory.bestiary.items() if stage != "seen"]
    reached = {game.rules.species[key].rarity for key in tamed} | {"beast", "pair"} & set(
        game.territory.trials
    )
    for milestone in reached:
        career.firsts.setdefault(milestone, day)
    has_gained = any(
        report.kind in ("built", "studied", "bred")
        or any(each["outcome"] == "tamed" for each in report.values.get("meetings", ()))
        for report in game.reports
    )
    career.longest_stall = max(career.longest_stall, day - career.last_gain)
    career.last_gain = day if has_gained else career.last_gain
    game.reports.clear()


def recovery(rules: Rules, seed: int) -> tuple[float, float]:
    """The share of its strength that is left after two weeks away, and the days to regain it all."""
    career = live(begin(rules, seed), 0, _LEAVES_ON_DAY * DAY)
    game, back = career.game, (_LEAVES_ON_DAY + _DAYS_AWAY) * DAY
    strength, inhabitants = herd.strength(game), game.territory.inhabitants
    # The worst case: nobody goes on harvesting.
    for harvest in game.territory.harvests:
        play(game, StopHarvest(number=harvest.number))
    advance(game, back)
    left = herd.strength(game) / strength
    for day in range(_DAYS_TO_RECOVER):
        if herd.strength(game) >= strength and game.territory.inhabitants >= inhabitants:
            return left, day
        live(career, back + day * DAY, back + (day + 1) * DAY)
    return left, inf


def _measure(rules: Rules, seed: int) -> dict[str, float]:
    career = live(begin(rules, seed), 0, DAYS * DAY, until="legendary")
    left, days = recovery(rules, seed)
    firsts = {milestone: career.firsts.get(milestone, inf) for milestone in TARGETS}
    return firsts | {"stall": career.longest_stall, "left": left, "recovery": days}


def _row(title: str, values: list[float], target: tuple[float, float] = (0, inf), times: float = 1) -> str:
    ordered = sorted(values)
    spread = (
        f"{value * times:.1f}".removesuffix(".0").replace("inf", "never")
        for value in (ordered[0], median(ordered), ordered[-1])
    )
    low, high = target
    wanted = (
        "" if high == inf else f"{low * times:g} to {high * times:g}" if low else f"at most {high * times:g}"
    )
    within = "" if high == inf else f"{sum(low <= value <= high for value in values)} of {len(values)}"
    return f"| {' | '.join([title, *spread, wanted, within])} |"


def main() -> None:
    project = Path(sys.argv[1]) if sys.argv[1:] else DEFAULTS
    rules = reference.load(project)
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(partial(_measure, rules), range(1, SEEDS + 1)))
    column = {key: [run[key] for run in runs] for key in runs[0]}
    print(f"\n| Bestia, over {SEEDS} Worlds | Least | Median | Most | Target | Within it |\n{'|---' * 6}|")
    print(_row("Minutes to a first beast", column["beast"], TARGETS["beast"], DAY / MINUTE))
    titles = {
        "pair": "a Pair",
        "uncommon": "an uncommon beast",
        "rare": "a rare one",
        "epic": "an epic one",
        "legendary": "a legendary one",
    }
    for key, title in titles.items():
        print(_row(f"Days to {title}", column[key], TARGETS[key]))
    print(_row("Most days with no new beast, building or research", column["stall"]))
    print(_row("Percent of its strength after two weeks away", column["left"], times=100))
    print(_row("Days to have it all again", column["recovery"]))


if __name__ == "__main__":
    main()
