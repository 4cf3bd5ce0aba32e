"""Counts tries in the database, which every server shares."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from bestia.accounts.models import Tally
from bestia.display.strings import t
from bestia.world.clock import real_now

TOO_MANY = "too_many"


@dataclass(frozen=True)
class Counter:
    limit: str
    """A key of `settings.BESTIA_LIMITS`."""
    of: str

    @property
    def key(self) -> str:
        return salted_hmac(__name__, ascii((self.limit, self.of)), algorithm="sha256").hexdigest()


def count_try(*counters: Counter, refusal: str = "account.too_many") -> None:
    """Adds one to each, or to none and raises a `ValidationError` that says how long to wait.

    A try is counted before it is made, so that many at once cannot all pass under the limit.
    """
    now = real_now()
    Tally.objects.filter(expires__lte=now).delete()
    for done, counter in enumerate(counters):
        if (rate := settings.BESTIA_LIMITS[counter.limit]) is None:
            continue
        most, minutes = rate
        Tally.objects.bulk_create([Tally(counter.key, 0, now + minutes * 60)], ignore_conflicts=True)
        tally = Tally.objects.filter(key=counter.key)
        if not tally.filter(count__lt=most).update(count=F("count") + 1) and (full := tally.first()):
            take_back(counters[:done])
            raise ValidationError(t(refusal, n=max(1, -((now - full.expires) // 60))), code=TOO_MANY)


def take_back(counters: Sequence[Counter]) -> None:
    for counter in counters:
        Tally.objects.filter(key=counter.key, count__gt=0).update(count=F("count") - 1)


def start_again(counter: Counter) -> None:
    Tally.objects.filter(key=counter.key).delete()


def network_of(request: HttpRequest) -> str:
    """The address, or for IPv6 its /64, since one household has all of those."""
    given: str = request.META.get("REMOTE_ADDR", "")
    # Some proxies add the port, which changes with each connection.
    if given.startswith("[") or given.count(":") == 1:
        given = given.removeprefix("[").split("]" if given.startswith("[") else ":")[0]
    with suppress(ValueError):
        address = ip_address(given)
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return given
