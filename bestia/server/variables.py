"""The environment variables, read and checked before Django starts. .env.example lists them."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.support.errors import InputError

PRODUCTION = "production"
ENVIRONMENTS = ("local", "development", "test", "staging", "preview", PRODUCTION)
NEEDED_IN_PRODUCTION = (
    "DATABASE_URL",
    "BESTIA_SECRET_KEY",
    "BESTIA_HOSTS",
    "CRON_SECRET",
    "EMAIL_HOST",
    "EMAIL_FROM",
)
# Django's own bounds for a key.
_SHORTEST_KEY, _FEWEST_KEY_CHARACTERS = 50, 5
_SHORTEST_CRON_SECRET = 16
_FASTEST = 100_000
_MAIL_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_HOST = re.compile(r"[a-z0-9.-]+|\[[0-9a-f:]+\]")
_MAKE_A_SECRET = 'Make one with: python3 -c "import secrets; print(secrets.token_urlsafe(50))"'


@dataclass(frozen=True)
class Mail:
    host: str
    port: int
    security: str
    user: str
    password: str = field(repr=False)
    sender: str


@dataclass(frozen=True)
class Variables:
    project: Path
    environment: str
    database_url: str = field(repr=False)
    secret_key: str = field(repr=False)
    cron_secret: str = field(repr=False)
    hosts: list[str]
    proxies: int
    time_speed: int | None
    """None if it is not set, or is ignored."""
    ignores_time_speed: bool
    mail: Mail

    @property
    def is_production(self) -> bool:
        return self.environment == PRODUCTION


def read_variables(environ: Mapping[str, str] = os.environ) -> Variables:
    given = {name: value.strip() for name, value in environ.items() if value.strip()}
    environment = _choice(given, "BESTIA_ENV", ENVIRONMENTS, "local")
    is_production = environment == PRODUCTION
    if is_production:
        _check_for_production(given)
    has_speed = "BESTIA_TIME_SPEED" in given
    obeys_speed = has_speed and not is_production
    return Variables(
        project=Path(given.get("BESTIA_PROJECT", ".")).resolve(),
        environment=environment,
        database_url=given.get("DATABASE_URL", ""),
        secret_key=given.get("BESTIA_SECRET_KEY", ""),
        cron_secret=given.get("CRON_SECRET", ""),
        hosts=_hosts(given.get("BESTIA_HOSTS", "")),
        proxies=_number(given, "BESTIA_PROXIES", range(10), int(is_production)),
        time_speed=_number(given, "BESTIA_TIME_SPEED", range(1, _FASTEST + 1), 1) if obeys_speed else None,
        ignores_time_speed=has_speed and is_production,
        mail=_mail(given, is_production),
    )


def _check_for_production(given: Mapping[str, str]) -> None:
    if missing := [name for name in NEEDED_IN_PRODUCTION if name not in given]:
        cause = f"production needs {', '.join(missing)}."
        raise InputError("BESTIA_ENV", cause, "Set each one; .env.example says what they are.")
    key = given["BESTIA_SECRET_KEY"]
    if len(key) < _SHORTEST_KEY or len(set(key)) < _FEWEST_KEY_CHARACTERS:
        raise InputError(
            "BESTIA_SECRET_KEY", f"it must be {_SHORTEST_KEY} random characters.", _MAKE_A_SECRET
        )
    if len(given["CRON_SECRET"]) < _SHORTEST_CRON_SECRET:
        raise InputError(
            "CRON_SECRET", f"it has fewer than {_SHORTEST_CRON_SECRET} characters.", _MAKE_A_SECRET
        )


def _mail(given: Mapping[str, str], is_production: bool) -> Mail:
    security = _choice(given, "EMAIL_SECURITY", tuple(_MAIL_PORTS), "starttls" if is_production else "none")
    return Mail(
        host=given.get("EMAIL_HOST", ""),
        port=_number(given, "EMAIL_PORT", range(1, 65536), _MAIL_PORTS[security]),
        security=security,
        user=given.get("EMAIL_USER", ""),
        password=given.get("EMAIL_PASSWORD", ""),
        sender=given.get("EMAIL_FROM", "Bestia <bestia@localhost>"),
    )


def _hosts(text: str) -> list[str]:
    hosts = text.lower().replace(",", " ").split()
    for host in hosts:
        if not _HOST.fullmatch(host):
            remedy = "Write it with no https://, port or *, as in bestia.example.org."
            raise InputError("BESTIA_HOSTS", f"{host} is not a host's name.", remedy)
    return hosts


def _choice(given: Mapping[str, str], name: str, choices: tuple[str, ...], default: str) -> str:
    value = given.get(name, default).lower()
    if value not in choices:
        raise InputError(name, f"{value} is not known.", f"Use one of {', '.join(choices)}.")
    return value


def _number(given: Mapping[str, str], name: str, allowed: range, default: int) -> int:
    text = given.get(name, str(default))
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) not in allowed:
        remedy = f"Use a whole number from {allowed[0]} to {allowed[-1]}."
        raise InputError(name, f"{text} cannot be used.", remedy)
    return int(text)
