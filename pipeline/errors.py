"""The errors that a user can act on."""


class MonsterBlockError(Exception):
    """Names what is wrong, why, and what to do about it."""

    def __init__(self, subject: object, cause: str, remedy: str) -> None:
        super().__init__(subject, cause, remedy)
        self.subject = str(subject)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.subject}: {self.cause}\n{self.remedy}"


class InputError(MonsterBlockError):
    """A file, setting or argument was refused."""


class ToolError(MonsterBlockError):
    """Node, Blender or the browser is missing, or failed."""


class ServiceError(MonsterBlockError):
    """A remote service refused or failed."""
