import json
import subprocess
import sys

import pytest

from bestia.installation.models import Installation
from bestia.world import clock as game_clock
from pipeline.support.resources import DEFAULTS


def test_a_change_of_speed_never_moves_time_back(db, clock):
    readings = [game_clock.now()]
    assert readings == [clock.instant]
    for speed in (100, 1, 7, 7, 100_000, 1):
        game_clock.set_speed(speed)
        readings.append(game_clock.now())
        clock.advance(10)
        readings.append(game_clock.now())
        assert readings[-1] - readings[-2] == 10 * speed == 10 * game_clock.speed()
    assert readings == sorted(readings)
    assert game_clock.real_now() == clock.instant


def test_production_reads_the_time_without_a_query(
    db, clock, settings, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(game_clock, "_of_production", [])
    settings.BESTIA_IS_PRODUCTION = True
    Installation.objects.update(
        is_production=True, real_anchor=clock.instant, game_anchor=clock.instant + 500
    )
    game_clock.now()
    clock.advance(3)
    with django_assert_num_queries(0):
        assert game_clock.now() == clock.instant + 500


READINGS = """
import datetime as dates
import time
from datetime import date, datetime
from django.db.models.functions import Now
from django.utils import timezone
print(time.time(), datetime.now(), dates.datetime.utcnow(), date.today(), timezone.now(), Now())
"""


@pytest.mark.parametrize(
    ("file", "refused"), [("bestia/pages/any.py", 6), ("bestia/world/clock.py", 0), ("pipeline/any.py", 0)]
)
def test_the_linter_refuses_any_other_reading_of_a_clock(file, refused):
    command = [sys.executable, "-m", "ruff", "check", "--output-format=json", "--stdin-filename", file]
    found = subprocess.run(command, input=READINGS, text=True, capture_output=True, cwd=DEFAULTS).stdout
    assert len({each["message"] for each in json.loads(found) if each["code"] == "TID251"}) == refused
