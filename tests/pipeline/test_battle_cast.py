"""Team Wizard Battle's cast: its own three, and any body in their place."""

import numpy as np
import pytest

from devtools.creatures import creature
from devtools.figures import animated, figure, idle, run, slash
from pipeline.cast.attempt import attempt
from pipeline.cast.contract import contract_faults
from pipeline.cast.options import IngestOptions
from pipeline.games.wizard_battle.cast import load_cast
from pipeline.games.wizard_battle.profile import PROFILE
from pipeline.gltf.pose import clip_span, sample
from pipeline.gltf.read import read_model
from pipeline.gltf.surface import surface_of
from pipeline.project import Project

ROLES = ["idle", "cast", "hit", "cheer", "defeat"]


def frames(model, role):
    clip = model.clips[ROLES.index(role)]
    return surface_of(model).posed(sample(model, clip, np.linspace(*clip_span(clip), 21)))


def assert_acts_its_part(file):
    assert contract_faults(file.read_bytes(), ROLES) == []
    model = read_model(file)
    stance = frames(model, "idle")[0]
    assert (stance[:, 1].min(), stance[:, 1].max()) == pytest.approx((0, 1), abs=0.02)
    for role in ("hit", "cheer", "defeat"):
        posed = frames(model, role)
        assert posed[..., 1].min() > -0.04, role
        assert np.abs(posed - stance).max() > 0.1, role
        assert np.abs(posed[[0, 0 if role == "defeat" else -1]] - stance).mean() < 0.02, role
    assert frames(model, "hit")[..., 2].mean(axis=1).min() < stance[:, 2].mean() - 0.04
    assert frames(model, "cheer")[..., 1].min(axis=1).max() > 0.06
    last = frames(model, "defeat")[-1, :, 1]
    assert last.min() < 0.04
    assert last.max() < 0.93


def test_the_own_cast_plays_its_own_clips_and_the_roster_follows(project):
    cast = load_cast(Project(project.root), lambda _: None)
    assert [member.part for member in cast] == ["red", "blue", "boss", *[None] * len(project.roster())]
    assert [member.warnings for member in cast] == [()] * len(cast)
    for member in cast[:4]:
        assert_acts_its_part(member.model)
        assert member.picture.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("plan", ["biped", "quadruped", "winged", "many-legged", "serpent", "fish", "blob"])
def test_each_plan_is_given_the_roles_that_it_lacks(project, export, plan):
    source = export(figure() if plan == "biped" else creature(plan))
    with attempt(project, PROFILE, IngestOptions((source,)), lambda _: None) as tried:
        assert_acts_its_part(tried.character.model)


def test_reactions_are_found_by_their_names(project, export):
    names = ["Block_Hit", "Hit_A", "Dance", "Victory", "Death"]
    source = export(animated(idle(), run(), slash(), *map(slash, names)))
    with attempt(project, PROFILE, IngestOptions((source,)), lambda _: None) as tried:
        chosen = [choice.source for choice in tried.character.baked.choices]
    assert chosen == ["idle", "slash", "Hit_A", "Victory", "Death"]
