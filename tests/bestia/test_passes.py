import pytest

from bestia.operations.models import Pass
from bestia.operations.passes import run_pass
from bestia.world import advancing
from bestia.world.models import Territory, World
from pipeline import __version__
from tests.bestia.operating import CRON_SECRET, SCHEDULER, new_chiefs

HOUR, DAY = 3600, 86400


def bookmarks():
    return list(Territory.objects.order_by("pk").values_list("computed_until", flat=True))


def test_a_pass_catches_up_only_what_is_over_five_minutes_behind(db, clock, settings):
    settings.BESTIA_PASS_BATCH = 2
    new_chiefs(5)
    clock.advance(1)
    new_chiefs(1)
    clock.advance(300)
    done = run_pass("tick")
    assert bookmarks() == [clock.instant] * 5 + [clock.instant - 300]
    assert Pass.objects.get(milliseconds__gte=0, started_at=clock.instant, errors=0) == done
    clock.advance(HOUR)
    assert run_pass("tick").advanced == 7
    assert World.objects.get().computed_until == clock.instant


def test_a_pass_that_runs_out_of_time_is_carried_on_so_that_none_waits_for_ever(db, clock, settings):
    settings.BESTIA_PASS_BUDGET_SECONDS = 0
    new_chiefs(3)
    for turn in (0, 1, 2, 0):
        clock.advance(HOUR)
        assert run_pass("tick").resume_after
        assert [each == clock.instant for each in bookmarks()] == [rank == turn for rank in range(3)]


def test_one_failure_is_recorded_and_stops_no_other(db, clock):
    broken, _ = new_chiefs(2)
    Territory.objects.filter(pk=broken.pk).update(state="damaged")
    clock.advance(HOUR)
    done = run_pass("tick")
    assert bookmarks() == [clock.instant - HOUR, clock.instant]
    assert done.errors == 1
    assert done.first_errors.startswith(f"Territory {broken.pk}: ")


def test_passes_are_kept_for_seven_days(sqlite_db, clock):
    run_pass("tick")
    clock.advance(7 * DAY)
    kept = [run_pass("tick")]
    assert Pass.objects.count() == 2
    clock.advance(1)
    kept.append(run_pass("tick"))
    assert list(Pass.objects.order_by("pk")) == kept


@pytest.mark.parametrize(
    ("secret", "method", "given"),
    [
        (CRON_SECRET, "GET", ""),
        (CRON_SECRET, "GET", "Bearer wrong-é"),
        (CRON_SECRET, "GET", CRON_SECRET),
        (CRON_SECRET, "POST", f"Bearer {CRON_SECRET}"),
        ("", "GET", "Bearer "),
    ],
)
def test_any_call_but_the_schedulers_gets_401_and_is_logged(
    sqlite_db, client, settings, caplog, secret, method, given
):
    settings.CRON_SECRET = secret
    assert client.generic(method, "/tasks/time", headers={"Authorization": given}).status_code == 401
    assert "Refused" in caplog.text
    assert CRON_SECRET not in caplog.text
    assert not Pass.objects.exists()


@pytest.mark.parametrize("address", ["/health", "/sante"])
def test_health_catches_up_the_world_and_tells_of_missed_passes(sqlite_db, client, clock, settings, address):
    settings.CRON_SECRET = CRON_SECRET
    clock.advance(HOUR)
    assert client.get(address).json() == {
        "status": "ok",
        "version": __version__,
        "production": False,
        "last_pass": None,
        "passes_missed": True,
    }
    assert World.objects.get().computed_until == clock.instant
    ran = client.get("/tasks/time", headers=SCHEDULER).json()["pass"]
    for seconds, is_missed in ((900, False), (1, True)):
        clock.advance(seconds)
        answer = client.get(address).json()
        assert (answer["last_pass"], answer["passes_missed"]) == (ran, is_missed)


def test_health_gives_a_code_and_no_detail_when_the_world_cannot_catch_up(sqlite_db, client, monkeypatch):
    monkeypatch.setattr(advancing, "advance_world", lambda *_, **__: {}["a detail"])
    answer = client.get("/health")
    assert answer.status_code == 503
    assert answer.json() == {"status": "error", "version": __version__, "code": "catch_up_failed"}
