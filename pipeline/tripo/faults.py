"""What each way that Tripo can fail means to the artist."""

from pipeline.support.environment import KEY_VARIABLE
from pipeline.support.errors import ServiceError

SERVICE = "Tripo"
RERUN = "Run the same command again to resume."
CONTENT_POLICY = 2008

_BAD_KEY = (
    f"it did not accept the key in {KEY_VARIABLE}",
    "Check the key. An account in China needs the .com address as base_url in site.toml.",
)
_REFUSALS = {
    2: _BAD_KEY,
    1002: _BAD_KEY,
    2001: (
        "it does not know the task",
        "Use the key of the account that began this character. Tripo forgets a task after about 7 days; "
        "then --restart begins again, at full price.",
    ),
    CONTENT_POLICY: (
        "it refused the prompt or picture under its content policy",
        "Reword the prompt, or use another picture. A refusal costs nothing.",
    ),
    2010: ("the account has too few credits", "Add credits, then run the same command again to resume."),
    2015: (
        "it has retired the model version that was asked for",
        "Name a current generation_model or rig_model under [tripo] in site.toml, then run this again.",
    ),
}
_CODE_BY_STATUS = {401: 2}


class NotAcceptedError(ServiceError):
    """The request certainly started nothing, so it cost nothing."""


class BusyError(NotAcceptedError):
    """A rate or concurrency limit: the same request may be sent after a wait."""

    def __init__(self, wait: float | None) -> None:
        super().__init__(
            SERVICE,
            "it keeps answering that the account is at its limit of requests or running tasks.",
            f"Let the account's other tasks finish. {RERUN}",
        )
        self.wait = wait


class OfflineError(NotAcceptedError):
    """No connection was made."""


class UncertainError(ServiceError):
    """The request left, and what became of it is unknown."""


class TaskFailedError(ServiceError):
    """A task ended without a result."""


def refusal(status: int, code: int | None, said: str) -> NotAcceptedError:
    cause, remedy = _REFUSALS.get(
        code if code in _REFUSALS else _CODE_BY_STATUS.get(status, 0),
        (
            f"it refused the request with HTTP {status}",
            "Check the settings under [tripo] in site.toml. Tripo forgets a task after about 7 days; "
            "if this character was begun before that, --restart begins again, at full price.",
        ),
    )
    return NotAcceptedError(SERVICE, sentence(cause, said), remedy)


def task_failure(task_id: str, status: str, code: int | None, said: str) -> TaskFailedError:
    again = "Run the same command again to repeat that step alone."
    if status == "banned" or code == CONTENT_POLICY:
        cause, remedy = _REFUSALS[CONTENT_POLICY]
    elif status == "expired":
        cause, remedy = f"task {task_id} expired before its result was fetched", again
    elif status == "cancelled":
        cause, remedy = f"task {task_id} was cancelled", again
    else:
        cause, remedy = f"task {task_id} failed", f"Tripo refunds a failed task. {again}"
    return TaskFailedError(SERVICE, sentence(cause, said), remedy)


def sentence(cause: str, said: str) -> str:
    return f"{cause} ({said})." if said else f"{cause}."
