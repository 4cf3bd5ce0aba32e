"""Running `play` for the length of a test."""

import re
import subprocess
from contextlib import contextmanager


@contextmanager
def playing(command, **options):
    """Yields the address that it prints."""
    arguments = [*map(str, command), "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            addresses = (found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            yield next(addresses)
        finally:
            server.terminate()
