"""Prints how the two bots fare with each monster: python -m devtools.balance [PROJECT]"""

import sys
from dataclasses import dataclass
from statistics import median

from pipeline.games.monster_block.playtest import mean_score, play_blocks
from pipeline.games.monster_block.profile import load_monster
from pipeline.project import Project
from pipeline.support.resources import DEFAULTS

BLOCKS = 200


@dataclass(frozen=True)
class Balance:
    """The first three are shares of the blocks."""

    cleared_by_claws: float
    cleared: float
    cleared_with_5_to_15_left: float
    median_seconds_left: float
    score: int


def balance(project: Project, character_id: str) -> Balance:
    character = load_monster(project, character_id)
    claws, rounds = play_blocks(project, character, BLOCKS, "claws"), play_blocks(project, character, BLOCKS)
    left = [played["secondsLeft"] for played in rounds]
    return Balance(
        sum(played["cleared"] for played in claws) / BLOCKS,
        sum(played["cleared"] for played in rounds) / BLOCKS,
        sum(5 <= seconds <= 15 for seconds in left) / BLOCKS,
        median(left),
        mean_score(rounds),
    )


def main() -> None:
    project = Project(sys.argv[1] if sys.argv[1:] else DEFAULTS)
    print(
        "| Monster | Claws only: cleared | Everything: "
        "cleared | with 5–15 s left | Median left | Mean score |"
    )
    print("|---|---|---|---|---|---|")
    for name in project.roster():
        row = balance(project, name)
        shares = f"{row.cleared_by_claws:.0%} | {row.cleared:.0%} | {row.cleared_with_5_to_15_left:.0%}"
        print(f"| {name} | {shares} | {row.median_seconds_left:.1f} s | {row.score:,} |")


if __name__ == "__main__":
    main()
