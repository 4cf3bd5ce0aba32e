"""One finding, worded for the terminal or for character.toml; and the work that a changed choice spares."""

from dataclasses import replace

import pytest

from devtools.figures import animated, picture
from pipeline.cast.attempt import attempt
from pipeline.cast.options import IngestOptions
from pipeline.cast.wording import as_flag
from pipeline.games.monster_block.profile import monster_profile
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.support.errors import InputError
from pipeline.support.findings import SETTING, Finding, as_line
from tests.pipeline.documents import GLB
from tests.pipeline.editing import edit, rebuilt


@pytest.mark.parametrize(
    ("finding", "flag", "line"),
    [
        (
            Finding("a", "Big.", "height", 3.9, f"Use {SETTING}."),
            "Big. Use --height 3.9.",
            "Big. Use `height = 3.9`.",
        ),
        (Finding("b", "Odd.", "facing"), "Odd. Change it with --facing.", "Odd. Change it with `facing`."),
        (Finding("c", f"Named {SETTING}."), f"Named {SETTING}.", f"Named {SETTING}."),
    ],
)
def test_a_finding_is_worded_as_a_flag_or_as_a_line(finding, flag, line):
    assert (finding.worded(as_flag), finding.worded(as_line)) == (flag, line)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('claw = "slash"', 'claw = "kick"'),
        ("height = 4.9", "height = 40"),
        ('hand = "RightHand"', 'hand = "Paw"'),
    ],
)
def test_a_mistake_in_the_recipe_is_blamed_on_its_line_and_names_no_flag(
    add, warm_project, refusal, old, new
):
    recipe = add(GLB).recipe
    edit(recipe, old, new)
    with pytest.raises(InputError) as caught:
        rebuilt(warm_project)
    start = f"{recipe}, line {recipe.read_text().splitlines().index(new) + 1}: `{new}` does not suit"
    for message in (str(caught.value), refusal(id="figure")):
        assert message.startswith(start)
        assert "--" not in message.removeprefix(start)


def test_a_mistake_in_a_flag_is_worded_as_a_flag(add, project, cli):
    add(GLB)
    assert (
        "Give --claw a clip's name"
        in cli("ingest", "--id", "figure", "--claw", "kick", cwd=project.root).stderr
    )


def test_a_new_facing_does_not_encode_textures_or_simplify_again(add, monkeypatch):
    first = add(replace(animated(triangles=20_000), images=(picture(256),))).character
    monkeypatch.delattr("pipeline.stages.shrink_textures.as_webp")
    monkeypatch.delattr("pipeline.stages.simplify._kept_corners")
    turned = add(id="figure", facing="-z").character
    assert turned.model != first.model
    assert (turned.baked.after.triangles, turned.baked.after.texture_side) == (
        first.baked.after.triangles,
        256,
    )


def test_an_attempt_holds_no_lock(project, export, cli):
    with attempt(project, monster_profile(read_tuning(project)), IngestOptions((export(GLB),)), id):
        assert cli("remove", "bolt", cwd=project.root, timeout=60).returncode == 0
