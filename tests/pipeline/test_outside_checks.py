"""What pygltflib and trimesh say of a shipped file."""

import numpy as np
import pytest
import trimesh

from pipeline.cast.contract import contract_faults
from pipeline.cast.mesh_health import MeshHealth, mesh_health
from pipeline.games.monster_block.profile import CLIP_NAMES, load_monster
from pipeline.gltf.container import open_container, wrap_glb
from pipeline.gltf.model import Mesh, Model, Node, Primitive
from pipeline.support.errors import ToolError
from tests.pipeline.documents import GLB

BALL = trimesh.creation.icosphere(1)
FACES = np.asarray(BALL.faces)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda document: document["animations"].pop(), "its clips are"),
        (lambda document: [node.pop("name", 0) for node in document["nodes"]], "car_grip"),
        (lambda document: document["materials"][0]["pbrMetallicRoughness"].pop("metallicFactor"), "metallic"),
        (
            lambda document: document.update(images=[{"uri": "a.webp", "mimeType": "image/webp"}]),
            "another file",
        ),
    ],
)
def test_a_breach_of_the_contract_is_named(default_project, spoil, said):
    glb = load_monster(default_project, "bolt").model.read_bytes()
    assert contract_faults(glb, CLIP_NAMES) == []
    assert contract_faults(glb[:-9], CLIP_NAMES) == ["it is not a whole GLB"]
    document, binary = open_container(glb, "bolt")
    spoil(document)
    (fault,) = contract_faults(wrap_glb(document, bytes(binary)), CLIP_NAMES)
    assert said in fault


@pytest.mark.parametrize(
    ("faces", "health"),
    [
        (FACES, (0, 0, 0)),
        (np.delete(FACES, [0, np.argmin(BALL.face_normals @ BALL.face_normals[0])], axis=0), (2, 0, 0)),
        (np.vstack([FACES[:3, ::-1], FACES[3:]]), (0, 3, 0)),
        (FACES[:, ::-1], (0, 80, 0)),
        (np.vstack([FACES, [0, 0, 1]]), (0, 0, 1)),
    ],
)
def test_holes_flipped_and_degenerate_faces_are_counted_across_seams(faces, health):
    corners = np.asarray(BALL.vertices)[faces].reshape(-1, 3)
    part = Primitive({"POSITION": corners}, np.arange(len(corners), dtype=np.uint32).reshape(-1, 3))
    assert mesh_health(Model("ball", (Node(mesh=0),), (Mesh("", (part,)),))) == MeshHealth(*health)


def test_a_full_ingest_reports_the_mesh_and_refuses_a_breach(add, warm_project, stored, monkeypatch):
    decisions = {each.code: each.text for each in add(GLB, quick=False).character.baked.decisions}
    assert " holes" in decisions["mesh"]
    before = stored()
    monkeypatch.setattr("pipeline.cast.bake.add_grip", lambda model, skeleton, hand, notes: model)
    with pytest.raises(ToolError, match=r"breaks the contract.*car_grip"):
        add(GLB, id="gripless", height=3, quick=False)
    assert stored() == before
