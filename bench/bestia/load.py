"""Locust, in a process of its own since it patches the standard library. JSON comes in and goes out."""

import json
import random
import sys
import time
from typing import Any

import gevent
from locust import FastHttpUser
from locust.env import Environment

# Whoever has signed in has one.
_CSRF_COOKIE = f"csrftoken={'c' * 32}"


def load(url: str, path: str, sessions: list[str], users: int, seconds: float) -> dict[str, Any]:
    """Each user asks again as soon as it is answered, as a chief drawn at random."""
    milliseconds: list[float] = []
    errors: list[str] = []

    def ask(user: Any) -> None:
        cookie = {"Cookie": f"sessionid={random.choice(sessions)}; {_CSRF_COOKIE}"} if sessions else {}
        user.client.cookiejar.clear()
        user.client.get(path, headers={"X-Forwarded-Proto": "https", **cookie}, allow_redirects=False)

    def record(response_time: float, response: Any, exception: Exception | None, **_: Any) -> None:
        milliseconds.append(response_time)
        if exception or response.status_code != 200:
            errors.append(repr(exception or response.status_code))

    player = type("Player", (FastHttpUser,), {"host": url.rstrip("/"), "tasks": [ask]})
    environment = Environment(user_classes=[player], stop_timeout=30)
    environment.events.request.add_listener(record)
    runner = environment.create_local_runner()
    started = time.perf_counter()
    runner.start(users, spawn_rate=users)
    gevent.sleep(seconds)
    runner.quit()
    return {"seconds": time.perf_counter() - started, "milliseconds": milliseconds, "errors": errors}


if __name__ == "__main__":
    json.dump([load(**turn) for turn in json.load(sys.stdin)], sys.stdout)
