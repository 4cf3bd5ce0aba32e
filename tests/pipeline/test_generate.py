"""The generate command, from a prompt to the roster, against the loopback Tripo."""

import pytest

from pipeline.project import Project
from pipeline.support.files import files_under
from tests.pipeline.documents import GLB
from tests.pipeline.tripo_server import KEY
from tests.pipeline.tripo_studio import PROMPT, open_studio


@pytest.fixture
def studio(project, monkeypatch):
    with open_studio(project, monkeypatch) as opened:
        opened.tripo.animated = [GLB]
        yield opened


def generate(cli, studio, *options, answer=""):
    return cli("generate", PROMPT, "--id", "axel", "--quick", *options, cwd=studio.root, input=answer)


def test_it_asks_first_and_then_puts_the_monster_on_the_roster(cli, studio):
    declined = generate(cli, studio, answer="n\n")
    assert (declined.returncode, studio.tripo.spent) == (1, 0)
    assert "Estimate: 75 credits ($0.75)" in declined.stdout
    assert "Balance: 500" in declined.stdout
    done = generate(cli, studio, answer="y\n")
    assert (done.returncode, studio.tripo.spent, Project(studio.root).roster()[-1]) == (0, 75, "axel")
    assert KEY not in done.stdout + done.stderr
    assert not [file for file in files_under(studio.root) if KEY.encode() in file.read_bytes()]


def test_a_model_that_does_not_fit_is_kept_and_tried_again_for_nothing(cli, studio):
    refused = generate(cli, studio, "--yes", "--height", "40")
    assert (refused.returncode, "Use --height" in refused.stderr) == (1, True)
    assert (generate(cli, studio).returncode, studio.tripo.spent) == (0, 75)


def test_a_taken_id_is_refused_before_anything_is_sent(cli, studio):
    assert cli("generate", PROMPT, "--id", "bolt", "--yes", cwd=studio.root).returncode == 1
    assert studio.tripo.requests == []
