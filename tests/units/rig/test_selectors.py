from dataclasses import replace

import pytest

from devtools.figures import idle
from pipeline.gltf.model import Model
from pipeline.rig.selectors import resolve, selector_for
from pipeline.support.findings import ChoiceError

NAMES = [
    ("Rig|Run", "a.glb"),
    ("Take", "a.glb"),
    ("Take", "b.fbx"),
    ("0", "c.glb"),
    ("x@1-2", "c.glb"),
    ("supplied", "c.glb"),
    ("", "c.glb"),
]
MODEL = Model("a.glb", (), clips=tuple(replace(idle(name), file=file) for name, file in NAMES))


@pytest.mark.parametrize(
    ("selector", "found", "span"),
    [
        ("run", [0], None),
        ("1", [1], None),
        ("0", [3], None),
        ("#0", [0], None),
        ("A.GLB", [0, 1], None),
        ("b.fbx:take", [2], None),
        (r"C:\clips\b.fbx", [2], None),
        ("x@1-2", [4], None),
        ("run@0.5-1.5", [0], (0.5, 1.5)),
        ("run@1s–9s", [0], (1, 2)),
        ("b@-.5", [2], (0, 0.5)),
    ],
)
def test_what_a_selector_means(selector, found, span):
    assert resolve(MODEL, "run", selector) == (found, span)


@pytest.mark.parametrize(
    ("selector", "code"),
    [
        ("walk", "no-such-clip"),
        ("99", "no-such-clip"),
        ("run@1.5-1", "empty-range"),
        ("run@3-4", "empty-range"),
    ],
)
def test_a_refusal_names_the_key(selector, code):
    with pytest.raises(ChoiceError) as refusal:
        resolve(MODEL, "claw", selector)
    assert (refusal.value.finding.code, refusal.value.finding.key) == (code, "claw")


@pytest.mark.parametrize("span", [None, (0.25, 1.5)])
def test_each_clip_has_a_selector_that_means_it_alone(span):
    for index in range(len(NAMES)):
        selector = selector_for(MODEL, index, span)
        assert selector != "supplied"
        assert resolve(MODEL, "run", selector) == ([index], span)
