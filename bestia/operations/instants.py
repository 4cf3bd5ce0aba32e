from datetime import UTC, datetime


def as_datetime(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
