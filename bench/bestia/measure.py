"""Home against a bare view, and what ten times the chiefs cost a page and a pass."""

import json
import multiprocessing
import os
import random
import re
import secrets
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx

from bench.timing import MONSTER_BLOCK, against, show_table
from devtools import postgresql
from devtools.bestia_server import environment, running_bestia
from pipeline.support.resources import DEFAULTS

FEW, MANY = 1_000, 10_000
_USERS, _SECONDS_A_TURN, _TURNS_A_ROUND, _MOST_ROUNDS = 8, 1, 3, 6
_PAGES_COUNTED = 50
_BETWEEN_PASSES = 6 * 60
_SETTINGS = {"BESTIA_SECRET_KEY": secrets.token_hex(32), "BESTIA_SETTINGS": "bench.bestia.settings"}
_PRODUCTION = _SETTINGS | {
    "BESTIA_ENV": "production",
    "BESTIA_HOSTS": "127.0.0.1",
    "CRON_SECRET": secrets.token_hex(16),
    "EMAIL_HOST": "127.0.0.1",
    "EMAIL_FROM": "bestia@example.org",
}


@dataclass(frozen=True)
class Target:
    url: str
    path: str
    sessions: list[str]


def measure_bestia(scratch: Path, rounds: int) -> None:
    programs = postgresql.find_programs()
    if not programs or not find_spec("locust"):
        print(f"Skipped Bestia. {'Run it with `nox -s bench`' if programs else postgresql.LACKING}.")
        return
    with postgresql.throwaway_postgresql(programs, is_durable=True) as server:
        first = server.create()
        _in_django(first, "bench.bestia.crowd:play_first_world")
        urls = {chiefs: server.create(copy_of=first) for chiefs in (FEW, MANY)}
        sessions = {
            chiefs: _in_django(url, "bench.bestia.crowd:grow_to", chiefs) for chiefs, url in urls.items()
        }
        _measure_pages(urls, sessions, _TURNS_A_ROUND * min(rounds, _MOST_ROUNDS))
        _measure_passes(urls)


def _measure_pages(urls: dict[int, str], sessions: dict[int, list[str]], rounds: int) -> None:
    with ExitStack() as stack:
        few, many = (
            stack.enter_context(running_bestia(DEFAULTS, "--no-passes", DATABASE_URL=url, **_PRODUCTION)).url
            for url in urls.values()
        )
        targets = {
            "A bare view": Target(many, "/bare", []),
            f"Home, {MANY:,} chiefs": Target(many, "/home", sessions[MANY]),
            f"Home, {FEW:,} chiefs": Target(few, "/home", sessions[FEW]),
        }
        # The first round warms the servers up, and only its errors count.
        turns = _under_load([*targets.values()] * (rounds + 1))
        queries = [_queries(target) for target in targets.values()]
    rows, rates = [], []
    for rank, name in enumerate(targets):
        warming, *own = turns[rank :: len(targets)]
        times = [each for turn in own for each in turn["milliseconds"]]
        rates.append([len(turn["milliseconds"]) / turn["seconds"] for turn in own])
        errors = sum(len(turn["errors"]) for turn in (warming, *own))
        percentiles = (f"{quantiles(times, n=20)[each]:.1f}" for each in (9, 18))
        rows.append(
            [
                name,
                f"{median(rates[-1]):.0f}",
                *percentiles,
                queries[rank],
                f"{errors}{': MISSED' * bool(errors)}",
            ]
        )
    heads = ["Page", "A second", "Median ms", "95th percentile", "Queries", "Errors"]
    show_table(f"Bestia's pages, one worker, {_USERS} users at once", heads, rows)
    # Each turn is compared with its neighbour, which met the same load on the machine.
    bare, with_many, with_few = rates
    print(f"\nHome to the bare view: {against(median(map(truediv, bare, with_many)), 5)}.")
    print(f"Ten times the chiefs, a page: {against(median(map(truediv, with_few, with_many)), 1.3)}.")


def _under_load(targets: list[Target]) -> list[dict[str, Any]]:
    plan = json.dumps([vars(each) | {"users": _USERS, "seconds": _SECONDS_A_TURN} for each in targets])
    command = [sys.executable, "-m", "bench.bestia.load"]
    turns: list[dict[str, Any]] = json.loads(
        subprocess.check_output(command, input=plan, text=True, cwd=DEFAULTS)
    )
    return turns


def _queries(target: Target) -> str:
    """The fewest and the most, over many chiefs."""
    headers = {"X-Forwarded-Proto": "https", "Count-Queries": "yes"}
    cookies = [{"Cookie": f"sessionid={key}"} for key in target.sessions] or [{}]
    with httpx.Client(base_url=target.url, headers=headers, trust_env=False) as client:
        pages = [client.get(target.path, headers=each) for each in random.choices(cookies, k=_PAGES_COUNTED)]
    counts = [int(page.headers["Queries"]) for page in pages]
    return "–".join(map(str, sorted({min(counts), max(counts)})))


def _measure_passes(urls: dict[int, str]) -> None:
    """The long one runs between two short ones, so that a change in the machine's load falls on both."""
    before, many, after = (_pass(urls[chiefs], chiefs) for chiefs in (FEW, MANY, FEW))
    seconds = {FEW: (before + after) / 2, MANY: many}
    rows = [[f"{chiefs:,}", f"{took:.1f}", f"{1000 * took / chiefs:.2f}"] for chiefs, took in seconds.items()]
    show_table("A pass, with every Territory behind", ["Chiefs", "Seconds", "ms a chief"], rows)
    print(f"\nTen times the chiefs, a pass: {against(seconds[MANY] / seconds[FEW], 12)}.")


def _pass(url: str, chiefs: int) -> float:
    _in_django(url, "devtools.bestia_chiefs:let_pass", _BETWEEN_PASSES, **_PRODUCTION)
    variables = environment(DATABASE_URL=url, **_PRODUCTION)
    said = subprocess.check_output([*MONSTER_BLOCK, "bestia", "tick"], env=variables, cwd=DEFAULTS, text=True)
    advanced, milliseconds, _ = map(int, re.findall(r"\d+", said))
    if advanced < chiefs:
        sys.exit(f"A pass of {chiefs:,} chiefs said: {said}")
    return milliseconds / 1000


def _in_django(url: str, function: str, *arguments: object, **variables: str) -> Any:
    """In a new process, since Django takes its database and its environment once."""
    given = environment(**_SETTINGS | variables, DATABASE_URL=url, BESTIA_PROJECT=str(DEFAULTS))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_call, given, function, arguments).result()


def _call(variables: dict[str, str], function: str, arguments: tuple[object, ...]) -> Any:
    from bestia.server.startup import start_django

    os.environ.clear()
    os.environ.update(variables)
    start_django()
    module, _, name = function.partition(":")
    return getattr(import_module(module), name)(*arguments)
