"""Of several props in one hand, keeps one: a pack exports every weapon, for the game to switch between."""

import re
from collections import defaultdict
from collections.abc import Set

import numpy as np

from pipeline.gltf.model import Model
from pipeline.gltf.pose import rest_pose, world_matrices
from pipeline.gltf.transforms import length
from pipeline.rig.clip_names import meanings
from pipeline.rig.meshes import mesh_labels, shown_meshes, without_meshes
from pipeline.rig.names import listed, words
from pipeline.rig.selectors import clips_named
from pipeline.rig.triangles import triangles_of
from pipeline.support.findings import SETTING, Notes

_HAND = re.compile(r"hand(?!le)|wrist|palm|手", re.IGNORECASE)
_OF_THE_BODY = re.compile(
    r"^(left|right|l|r|[ _.-])*hand|\b(fingers?|thumb|index|middle|pinky|ring|nails?|claws?"
    r"|fist|palm|wrist|arm|gloves?|gauntlets?|bracelet|bracer|cuff|watch)\b"
)
# A weapon may be made of several meshes, named for its parts or not named at all.
_PIECE = re.compile(
    r"\b(blade|hilt|handle|guard|pommel|grip|shaft|head|string|arrow|gem|magazine|scope|barrel|trigger|part"
    r"|cube|cylinder|cone|sphere|plane|circle|torus|box|mesh|object|surface|primitive|node)\b|^$"
)
_SUITS = {
    r"slash|slice|chop|swing|swipe|cut": r"sword|axe|katana|sabre|saber|scythe|knife|dagger",
    r"stab|thrust": r"spear|lance|dagger|knife|sword",
    r"smash|bash|slam": r"hammer|mace|club|bat",
    r"shoot|ranged|aim|fire": r"bow|gun|rifle|pistol",
    r"spell|cast|magic": r"staff|wand|book",
    r"dual": r"off ?hand",
}
_WEAPON = "|".join(_SUITS.values())
# Shares of the body's size.
_SMALLEST = 0.08
_GRASP = 0.07


def keep_one_prop(model: Model, kept: Set[int], blow: str | None, notes: Notes) -> Model:
    """`kept` has the meshes that the artist asked for, and `blow` is the clip, if they stated it."""
    labels, dropped = mesh_labels(model), set[int]()
    for hand, held in _by_hand(model).items():
        rivals = _rivals(model, held) if len(held) > 1 else []
        if len(rivals) < 2:
            continue
        clip = _blow_name(model, blow)
        asked = [node for node in rivals if node in kept]
        staying = asked or [max(rivals, key=lambda node: _suitability(labels[node], clip))]
        if not (leaving := [node for node in rivals if node not in staying]):
            continue
        dropped |= {*leaving, *_pieces_of(model, leaving, staying, set(held) - set(rivals))} - kept
        names, others = (listed([labels[node] for node in nodes]) for nodes in (staying, leaving))
        text = f"{model.nodes[hand].name} holds {len(rivals)} props at once. It keeps {names}"
        if asked:
            notes.decide("prop", f"{text}, as asked. Left out: {others}.")
        else:
            advice = f"For another, use {SETTING}."
            notes.warn("prop-chosen", f"{text}. Left out: {others}.", "keep", [labels[leaving[0]]], advice)
    return without_meshes(model, dropped) if dropped else model


def _line(model: Model, node: int) -> list[int]:
    line = [node]
    while (parent := model.nodes[line[-1]].parent) is not None:
        line.append(parent)
    return line


def _plain(model: Model, node: int) -> str:
    mesh = model.nodes[node].mesh
    return " ".join(words(model.nodes[node].name or ("" if mesh is None else model.meshes[mesh].name)))


def _carrier(model: Model, node: int) -> int | None:
    """The one node that moves all of a mesh."""
    own = model.nodes[node]
    if own.skin is None or own.mesh is None:
        return own.parent
    joints: set[int] = set()
    for part in model.meshes[own.mesh].primitives:
        weighted = part.attributes["JOINTS_0"][part.attributes["WEIGHTS_0"] > 0]
        joints.update(np.flatnonzero(np.bincount(weighted)).tolist())
    return model.skins[own.skin].joints[joints.pop()] if len(joints) == 1 else None


def _by_hand(model: Model) -> dict[int, dict[int, int]]:
    """For each hand, the meshes that it holds, each with its carrier."""
    # A clip that scales a prop to nothing puts it away, and so makes the choice itself.
    switched = {
        track.node
        for clip in model.clips
        for track in clip.tracks
        if track.path == "scale"
        and track.interpolation != "CUBICSPLINE"
        and np.abs(track.values).min() < 0.01
    }
    hands: dict[int, dict[int, int]] = defaultdict(dict)
    for node in shown_meshes(model):
        if (carrier := _carrier(model, node)) is None or _OF_THE_BODY.search(_plain(model, node)):
            continue
        line = _line(model, carrier)
        named = [each for each in line if _HAND.search(model.nodes[each].name)]
        if named and not switched & {node, *line[: line.index(named[-1])]}:
            hands[named[-1]][node] = carrier
    return hands


def _rivals(model: Model, held: dict[int, int]) -> list[int]:
    """The whole props that lie in the grasp."""
    mesh, joints = triangles_of(model), world_matrices(model, rest_pose(model))[0, :, :3, 3]
    rivals = []
    for node, carrier in held.items():
        name = _plain(model, node)
        if _PIECE.search(name) or set(_line(model, carrier)) & set(held):
            continue
        points = mesh.points[mesh.corners[mesh.nodes == node].ravel()]
        low, high = points.min(axis=0), points.max(axis=0)
        gap = length(joints[carrier] - joints[carrier].clip(low, high))
        if (high - low).max() > _SMALLEST * mesh.size and gap < _GRASP * mesh.size:
            rivals.append(node)
    return rivals


def _pieces_of(model: Model, leaving: list[int], staying: list[int], pieces: set[int]) -> set[int]:
    """Those that hang on a prop that leaves, or are named after it."""

    def belongs(piece: int, props: list[int]) -> bool:
        own = set(_plain(model, piece).split())
        return any(prop in _line(model, piece) or set(_plain(model, prop).split()) <= own for prop in props)

    return {piece for piece in pieces if belongs(piece, leaving) and not belongs(piece, staying)}


def _blow_name(model: Model, stated: str | None) -> str:
    """Clips are chosen later, on the finished body, so this goes by their names alone."""
    clips = model.clips if stated is None else clips_named(model, stated)
    scores = [meaning.scores.get("blow", -np.inf) for meaning in meanings(clips)]
    if not clips or (stated is None and max(scores) == -np.inf):
        return "slash"
    return clips[int(np.argmax(scores))].name


def _suitability(prop: str, clip: str) -> float:
    prop, clip = prop.casefold(), clip.casefold()
    shared = set(re.findall(r"[^\W_]{2,}", prop)) & set(re.findall(r"[^\W_]{2,}", clip))
    suits = [bool(re.search(blow, clip) and re.search(weapon, prop)) for blow, weapon in _SUITS.items()]
    if re.search(_SUITS["dual"], prop):
        # A second weapon is for a blow with both; otherwise that hand is better off with its shield.
        return 9 if suits[-1] else 0.1
    return 2 * len(shared) + sum(suits) + 0.5 * bool(re.search(f"{_WEAPON}|shield", prop))
