"""Django's database sessions, read in one query with the account that is signed in."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import DEFAULT_DB_ALIAS, connection

from bestia.accounts.models import Account, Session

# In the model's order. The others are read when they are used.
_FIELDS = ("id", "password", "email", "confirmed", "language", "time_zone", "is_active", "is_staff")
_FLAGS = {"confirmed", "is_active", "is_staff"}
# Every page runs it, and the ORM takes longer to write it than the database to answer.
_WITH_ACCOUNT = f"""
    SELECT session.session_data, {", ".join(_FIELDS)} FROM accounts_session AS session
    JOIN accounts_account AS account ON account.id = session.account_id
    WHERE session.session_key = %s AND session.expire_date > CURRENT_TIMESTAMP
"""


class SessionStore(db.SessionStore):
    account: Account | None = None
    """Set on loading. Whether the session is still good for it is not checked here."""

    @classmethod
    def get_model_class(cls) -> type[AbstractBaseSession]:
        return Session

    def load(self) -> dict[str, Any]:
        if not (self.session_key or "").isalnum():
            self._session_key = None
            return {}
        with connection.cursor() as cursor:
            cursor.execute(_WITH_ACCOUNT, [self.session_key])
            row = cursor.fetchone()
        if row is None:
            return super().load()
        values = [bool(each) if name in _FLAGS else each for name, each in zip(_FIELDS, row[1:], strict=True)]
        self.account = Account.from_db(DEFAULT_DB_ALIAS, _FIELDS, values)
        return self.decode(row[0])

    def create(self) -> None:
        self.clear_expired()
        super().create()

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        row = super().create_model_instance(data)
        row.account_id = data.get(SESSION_KEY)  # type: ignore[attr-defined]
        return row
