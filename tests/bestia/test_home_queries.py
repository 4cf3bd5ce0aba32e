from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.bestia.operating import new_chiefs, played_chiefs


def test_home_makes_the_same_few_queries_however_much_was_played(db, client, clock):
    def statements(chief):
        client.force_login(chief.account)
        client.get("/home")
        clock.advance(1)
        with CaptureQueriesContext(connection) as queries:
            assert client.get("/home").status_code == 200
        # Production reads no clock from the database, and has no test's savepoints.
        real = (each["sql"] for each in queries if "SAVEPOINT" not in each["sql"])
        return [sql.split()[0] for sql in real if "installation_installation" not in sql]

    # The session with its account, the Territory, its new state, and its latest reports.
    expected = ["SELECT", "SELECT", "UPDATE", "SELECT"]
    assert statements(*new_chiefs(1)) == expected
    assert statements(played_chiefs(4)[1]) == expected
