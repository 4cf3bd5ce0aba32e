"""The HTTP protocol: requests, waiting and downloads. Knows nothing of characters."""

import math
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from pipeline import __version__
from pipeline.support.environment import KEY_VARIABLE
from pipeline.support.errors import InputError, ServiceError
from pipeline.tripo import faults
from pipeline.tripo.faults import RERUN, SERVICE

POLL_SECONDS = 2.0
TASK_SECONDS = 20 * 60.0
BUSY_SECONDS = 5 * 60.0
READ_ATTEMPTS = 5
_ENDED = {"failed", "cancelled", "banned", "expired"}

Result = TypeVar("Result")
Reply = TypeVar("Reply", bound=BaseModel)


@dataclass(frozen=True)
class Clock:
    now: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep


class Balance(BaseModel):
    balance: float
    frozen: float | None = None


class Task(BaseModel):
    status: str
    progress: float | None = None
    output: dict[str, Any] | None = None
    credits_consumed: float | None = None
    error_code: int | None = None
    error_message: str | None = Field(None, validation_alias=AliasChoices("error_message", "error_msg"))


class _Created(BaseModel):
    task_id: str = Field(min_length=1)


class _Uploaded(BaseModel):
    file_token: str = Field(min_length=1)


class _Envelope(BaseModel):
    code: int | None = None
    data: Any = None
    message: str | None = None
    suggestion: str | None = None
    request_id: str | None = None


class Client:
    def __init__(self, api: httpx.Client, downloads: httpx.Client, key: str, clock: Clock) -> None:
        self._api = api
        self._downloads = downloads
        self._key = key
        self.clock = clock

    def balance(self) -> Balance:
        return self._repeatable(Balance, "GET", "account/balance")

    def upload(self, name: str, data: bytes, mime_type: str) -> str:
        return self._repeatable(
            _Uploaded, "POST", "files", files={"file": (name, data, mime_type)}
        ).file_token

    def create(self, route: str, body: dict[str, Any]) -> str:
        """Sends once only, because a second request could be billed too."""
        return self._send(_Created, "POST", route, json=body).task_id

    def task(self, task_id: str) -> Task:
        return self._repeatable(Task, "GET", f"tasks/{quote(task_id, safe='')}")

    def wait(self, task_id: str, on_progress: Callable[[Task], None]) -> Task:
        deadline = self.clock.now() + TASK_SECONDS
        while (task := self.task(task_id)).status != "success":
            if task.status in _ENDED:
                said = self._quoted(task.error_message)
                raise faults.task_failure(task_id, task.status, task.error_code, said)
            if self.clock.now() >= deadline:
                cause = f"task {task_id} has not finished after {TASK_SECONDS / 60:g} minutes."
                raise ServiceError(SERVICE, cause, "Run the same command later to go on waiting for it.")
            on_progress(task)
            self.clock.sleep(POLL_SECONDS)
        return task

    def download(self, address: str, target: Path) -> None:
        """Raises httpx.HTTPError or httpx.InvalidURL, whose text may hold the signed address."""
        with _socks_faults(), self._downloads.stream("GET", address) as response, target.open("wb") as file:
            for chunk in response.raise_for_status().iter_bytes():
                file.write(chunk)

    def retry_while_busy(self, send: Callable[[], Result]) -> Result:
        """Repeats a request for as long as a limit turns it away, within reason."""
        waited, backoff = 0.0, POLL_SECONDS
        while True:
            try:
                return send()
            except faults.BusyError as busy:
                wait = backoff if busy.wait is None else max(busy.wait, 1.0)
                waited, backoff = waited + wait, min(backoff * 2, 30.0)
                if waited > BUSY_SECONDS:
                    raise
                self.clock.sleep(wait)

    def _repeatable(self, reply: type[Reply], method: str, route: str, **content: Any) -> Reply:
        def send() -> Reply:
            return self._send(reply, method, route, **content)

        for attempt in range(READ_ATTEMPTS - 1):
            with suppress(faults.UncertainError, faults.OfflineError):
                return self.retry_while_busy(send)
            self.clock.sleep(2**attempt)
        return self.retry_while_busy(send)

    def _send(self, reply: type[Reply], method: str, route: str, **content: Any) -> Reply:
        try:
            with _socks_faults():
                response = self._api.request(method, route, **content)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            cause = faults.sentence(f"{self._api.base_url} cannot be reached", self._quoted(str(error)))
            remedy = f"Check the connection, any proxy, and base_url under [tripo] in site.toml. {RERUN}"
            raise faults.OfflineError(SERVICE, cause, remedy) from None
        except httpx.HTTPError as error:
            cause = faults.sentence("the connection broke before it answered", self._quoted(str(error)))
            raise faults.UncertainError(SERVICE, cause, RERUN) from None
        return self._read(reply, response)

    def _read(self, reply: type[Reply], response: httpx.Response) -> Reply:
        try:
            envelope = _Envelope.model_validate_json(response.content)
        except ValidationError:
            envelope = _Envelope()
        request = envelope.request_id and f"request {envelope.request_id}"
        said = self._quoted(envelope.message, envelope.suggestion, request)
        status = response.status_code
        if status == httpx.codes.TOO_MANY_REQUESTS:
            raise faults.BusyError(self._stated_wait(response.headers))
        if response.is_server_error or status == httpx.codes.REQUEST_TIMEOUT:
            raise faults.UncertainError(
                SERVICE, faults.sentence(f"it failed with HTTP {status}", said), RERUN
            )
        if not response.is_success or envelope.code:
            raise faults.refusal(status, envelope.code, said)
        try:
            return reply.model_validate(envelope.data)
        except ValidationError:
            remedy = f"Check base_url under [tripo] in site.toml. {RERUN}"
            raise faults.UncertainError(SERVICE, "its answer does not follow the v3 API.", remedy) from None

    def _stated_wait(self, headers: httpx.Headers) -> float | None:
        for name, origin in (("Retry-After", 0.0), ("X-RateLimit-Reset", self.clock.now())):
            with suppress(KeyError, ValueError):
                if math.isfinite(wait := float(headers[name]) - origin):
                    return wait
        return None

    def _quoted(self, *parts: str | None) -> str:
        """The service's own words, fit to print: a refusal may repeat the key that it was sent."""
        text = "; ".join(part.rstrip(". ") for part in parts if part).replace(self._key, f"${KEY_VARIABLE}")
        return "".join(letter if letter.isprintable() else " " for letter in text)[:400]


def require_key(key: str) -> str:
    if not key.strip():
        remedy = f"Make an API key in your Tripo account, and put it in the environment as {KEY_VARIABLE}."
        raise InputError(KEY_VARIABLE, "it is not set, and Tripo needs a key.", remedy)
    if not re.fullmatch(r"tsk_[!-~]+", key.strip()):
        cause = "it is not a Tripo API key, which starts with tsk_ and has no spaces."
        raise InputError(KEY_VARIABLE, cause, "Copy the key again, without quotation marks.")
    return key.strip()


@contextmanager
def connect(base_url: str, key: str, clock: Clock) -> Iterator[Client]:
    key = require_key(key)
    agent = {"User-Agent": f"monster-block/{__version__}"}
    # Two clients, so that the key cannot travel to a download address or along a redirect.
    with (
        _http_client(base_url=base_url, headers=agent | {"Authorization": f"Bearer {key}"}) as api,
        _http_client(headers=agent, follow_redirects=True) as downloads,
    ):
        yield Client(api, downloads, key, clock)


def _http_client(**options: Any) -> httpx.Client:
    try:
        return httpx.Client(timeout=httpx.Timeout(120.0, connect=15.0), **options)
    except (ImportError, ValueError, httpx.InvalidURL):
        # The value is left out, since a proxy's address may hold a password.
        names = sorted(name for name in os.environ if name.lower().endswith("_proxy"))
        remedy = "Give an address that starts with http://, https:// or socks5://, or unset it."
        raise InputError(", ".join(names) or "proxy", "this proxy setting cannot be used.", remedy) from None
    except OSError as error:
        cause = f"the certificates that it names cannot be read ({error.strerror})."
        raise InputError("SSL_CERT_FILE", cause, "Correct the path, or unset it.") from None


@contextmanager
def _socks_faults() -> Iterator[None]:
    """httpx lets the errors of its SOCKS library through as they are."""
    try:
        yield
    except Exception as error:
        if type(error).__module__.startswith("socksio"):
            raise httpx.ProxyError("the proxy does not answer in SOCKS5") from error
        raise
