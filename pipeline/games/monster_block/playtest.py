"""A bot plays a new character, to find what its footprint alone does not show."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from pipeline.games.monster_block.monster import Monster
from pipeline.games.monster_block.sim import run_sim, sim_script
from pipeline.games.monster_block.tuning import game_tuning, read_tuning
from pipeline.project import Project
from pipeline.support.cache import Cache
from pipeline.support.findings import SETTING, ChoiceError, Finding

BLOCKS = 50
Rounds = list[dict[str, Any]]


@dataclass(frozen=True)
class Playtest:
    blocks: int
    overlaps: int
    """Ticks on which the footprint was inside a building."""
    stuck: int
    unreachable: int
    score: int
    """The mean, as are the cast's."""
    cleared: int
    cast: dict[str, int]

    @property
    def faults(self) -> list[str]:
        counts = {
            "overlapped a building on {} ticks": self.overlaps,
            "got stuck {} times": self.stuck,
            "could not reach {} buildings": self.unreachable,
        }
        return [text.format(count) for text, count in counts.items() if count]

    @property
    def summary(self) -> str:
        text = (
            f"On {self.blocks} blocks: no overlap, never stuck, "
            f"every building reached. Mean score {self.score:,}"
        )
        cast_mean = fmean(self.cast.values()) if self.cast else 0
        return f"{text}, {self.score / cast_mean:.0%} of the cast's." if cast_mean else f"{text}."


@contextmanager
def playtesting(
    project: Project, character: Monster, cast: Iterable[Monster]
) -> Iterator[Callable[[], Playtest]]:
    """The bot plays while the block runs. Yields a function that waits for the outcome."""
    # Bundled once here, or each thread would bundle it.
    sim_script()
    pool = ThreadPoolExecutor(2)
    try:
        own = pool.submit(play_blocks, project, character, BLOCKS, inspect=True)
        others = {other.id: pool.submit(play_blocks, project, other, BLOCKS) for other in cast}
        yield lambda: _outcome(own.result(), {name: each.result() for name, each in others.items()})
    finally:
        pool.shutdown(cancel_futures=True)


def playtest(project: Project, character: Monster, cast: Iterable[Monster]) -> Playtest:
    with playtesting(project, character, cast) as outcome:
        return outcome()


def _outcome(rounds: Rounds, others: dict[str, Rounds]) -> Playtest:
    return Playtest(
        blocks=BLOCKS,
        **{
            key: sum(played[key] for played in rounds)
            for key in ("overlaps", "stuck", "unreachable", "cleared")
        },
        score=mean_score(rounds),
        cast={name: mean_score(played) for name, played in others.items()},
    )


def require_playable(played: Playtest, subject: str) -> None:
    if played.faults:
        cause = f"in a playtest of {played.blocks} blocks it {' and '.join(played.faults)}."
        advice = f"Give a smaller {SETTING}, or none, so that it turns anywhere."
        raise ChoiceError(subject, Finding("playtest-failed", cause, "height", advice=advice))


def play_blocks(
    project: Project,
    character: Monster,
    count: int,
    style: Literal["everything", "claws"] = "everything",
    *,
    inspect: bool = False,
) -> Rounds:
    """An `Outcome` of game_js/src/monster-block/headless/trial.ts for each block."""
    blocks = [f"trial-{number}" for number in range(count)]
    tuning = read_tuning(project)
    trial = {"footprint": character.details.footprint, "blocks": blocks, "style": style, "inspect": inspect}

    def make(folder: Path) -> None:
        (folder / "rounds.json").write_text(json.dumps(run_sim("runTrial", tuning, [trial])[0]))

    key = [trial, game_tuning(tuning), sim_script()]
    entry = Cache(project.cache_dir, [__name__]).entry("trials", key, make)
    return list(json.loads((entry / "rounds.json").read_bytes()))


def mean_score(rounds: Sequence[dict[str, Any]]) -> int:
    return round(fmean(played["score"] for played in rounds))
