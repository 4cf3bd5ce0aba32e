import numpy as np
import pytest

from devtools.figures import figure, idle
from pipeline.gltf.transforms import Y
from pipeline.rig.body import body_of
from pipeline.rig.grounding import ground
from tests.units.models import sampled, with_track


def lows(kind, lifts):
    """The lowest point by frame, once grounded, of a clip that raises the hips by these amounts."""
    body = body_of(figure())
    clip = with_track(idle(), 0, "translation", np.outer(np.add(lifts, 0.95), Y))
    return body.outline.posed(ground(body, kind, sampled(clip)).pose)[..., 1].min(axis=1)


@pytest.mark.parametrize("kind", ["idle", "run", "blow"])
@pytest.mark.parametrize("lift", [-0.3, 0.3])
def test_a_sunk_or_floating_clip_is_stood_on_the_ground(kind, lift):
    assert lows(kind, [lift, lift]) == pytest.approx(0, abs=1e-6)


def test_a_run_keeps_its_flight():
    assert lows("run", [0.3, 0.1, 0.3])[[0, 30]] == pytest.approx([0.2, 0], abs=1e-6)


def test_a_bouncing_idle_starts_where_it_lands():
    assert lows("idle", [0.3, 0.1, 0.3])[[0, 30]] == pytest.approx([0, 0.2], abs=1e-6)


def test_a_blow_that_dips_is_lifted_only_for_that_moment():
    found = lows("blow", [0, 0, 0, -0.2, 0, 0, 0])
    assert found.min() > -0.01
    assert found[[0, -1]] == pytest.approx(0, abs=1e-6)


def test_a_blow_that_dips_at_once_still_ends_where_it_starts():
    found = lows("blow", [0, -0.3, *[0] * 29])
    assert found[0] == pytest.approx(found[-1], abs=1e-6)
