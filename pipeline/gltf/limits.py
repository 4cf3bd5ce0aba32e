"""The largest input that is taken. Each limit is checked on stated sizes, before anything is allocated."""

from pipeline.support.errors import InputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 500 * MEGABYTE
MAX_UNPACKED_BYTES = 1_000 * MEGABYTE
"""For the contents of an archive, and for the decoded arrays of a model."""
MAX_JSON_BYTES = 100 * MEGABYTE
MAX_ARCHIVE_ENTRIES = 10_000
MAX_MODEL_FILES = 100
MAX_TRIANGLES = 3_000_000
MAX_NODES = 10_000
MAX_TEXTURE_SIDE = 16_384
MAX_CLIP_SECONDS = 3_600


def require_size(subject: object, what: str, size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            subject,
            f"{what} {size / MEGABYTE:,.0f} MB, and the limit is {limit // MEGABYTE:,} MB.",
            "Export it with fewer triangles, smaller textures or fewer clips.",
        )


def require_count(subject: object, things: str, count: int, limit: int, remedy: str) -> None:
    if count > limit:
        raise InputError(subject, f"it has {count:,} {things}, and the limit is {limit:,}.", remedy)
