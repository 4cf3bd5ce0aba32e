"""The generate command, from a prompt to the roster, against the loopback Tripo."""

import pytest

from pipeline.project import Project
from pipeline.support.files import files_under
from tests.pipeline.documents import GLB
from tests.pipeline.tripo_project import PROMPT, open_generator
from tests.pipeline.tripo_server import KEY


@pytest.fixture
def generator(project, monkeypatch):
    with open_generator(project, monkeypatch) as opened:
        opened.tripo.animated = [GLB]
        yield opened


def generate(cli, generator, *options, answer=""):
    return cli("generate", PROMPT, "--id", "axel", "--quick", *options, cwd=generator.root, input=answer)


def test_it_asks_first_and_then_puts_the_monster_on_the_roster(cli, generator):
    declined = generate(cli, generator, answer="n\n")
    assert (declined.returncode, generator.tripo.spent) == (1, 0)
    assert "Estimate: 75 credits ($0.75)" in declined.stdout
    assert "Balance: 500" in declined.stdout
    done = generate(cli, generator, answer="y\n")
    assert (done.returncode, generator.tripo.spent, Project(generator.root).roster()[-1]) == (0, 75, "axel")
    assert KEY not in done.stdout + done.stderr
    assert not [file for file in files_under(generator.root) if KEY.encode() in file.read_bytes()]


def test_a_model_that_does_not_fit_is_kept_and_tried_again_for_nothing(cli, generator):
    refused = generate(cli, generator, "--yes", "--height", "40")
    assert (refused.returncode, "Use --height" in refused.stderr) == (1, True)
    assert (generate(cli, generator).returncode, generator.tripo.spent) == (0, 75)


def test_a_taken_id_is_refused_before_anything_is_sent(cli, generator):
    assert cli("generate", PROMPT, "--id", "bolt", "--yes", cwd=generator.root).returncode == 1
    assert generator.tripo.requests == []
