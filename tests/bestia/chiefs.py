"""Chiefs for tests that need a database."""

from contextlib import contextmanager
from itertools import count

from bestia.accounts.models import Account
from bestia.rules import herd
from bestia.world import acting, advancing, births, storing

_numbers = count(1)


def new_chief(name=None):
    """The row of its Territory. `row.account` can be given to `client.force_login`."""
    number = next(_numbers)
    account = Account.objects.create_user(f"chief{number}@example.org")
    name = name or f"Chief {number}"
    return births.found_home(account, name, name.lower())


def act(row, action):
    return acting.perform(row.account_id, f"token{next(_numbers)}", action)


@contextmanager
def edited(row):
    """Gives its caught-up `Game`, and stores what is done to it."""
    visit = advancing.visit(row.account_id)
    yield visit.game
    herd.settle(visit.game)
    storing.write(visit)
