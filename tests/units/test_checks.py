import sys

import pytest

from devtools.checks import Check, run
from devtools.engines import Engine

TESTS = """
import pytest
def test_wrong(): assert 1 + 1 == 3
def test_absent(): pytest.skip("no such engine")
"""


def test_a_failure_is_shown_before_its_check_ends_and_a_skip_after_all(tmp_path, capfd):
    (tmp_path / "test_some.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-ra", "-p", "devtools.early_failures", str(tmp_path)]
    with pytest.raises(SystemExit, match=r"^Failed: some$"):
        run([[Check("some", command, reports_early=True), Check("fine", [sys.executable, "-V"])]])
    printed = capfd.readouterr()
    assert "test_some.py::test_wrong" in printed.err
    assert "1 + 1 == 3" in printed.err
    assert printed.out.endswith("no such engine\n")


def test_an_engine_says_what_it_lacks_and_where_that_comes_from():
    engine = Engine("Other", {sys.executable: "here", "no-such-driver": "a shop"}, start=None)
    assert engine.lacks() == "Other is not tested without no-such-driver (a shop)"
