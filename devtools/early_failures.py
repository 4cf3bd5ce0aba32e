"""A pytest plugin that prints each failure when it happens, to a stream that checks.py does not hold back."""

import sys

import pytest


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if report.failed:
        print(f"== FAILED {report.nodeid}\n{report.longreprtext}\n", file=sys.stderr, flush=True)
