"""Asks glibc to keep freed memory, which it would otherwise hand back after each large array."""

import ctypes
import sys

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3
_MEGABYTE = 2**20


def reuse_freed_memory() -> None:
    """Fetching those pages again takes a tenth of a quick ingest."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_MMAP_THRESHOLD, 32 * _MEGABYTE)
        libc.mallopt(_TRIM_THRESHOLD, 128 * _MEGABYTE)
        libc.mallopt(_TOP_PAD, 4 * _MEGABYTE)
