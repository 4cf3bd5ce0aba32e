"""The order of the stages, from an artist's models to the file that ships."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Generic

from pipeline.cast.assemble import assemble, without_unplayable_clips
from pipeline.cast.bake_result import BakeResult, SourceFile
from pipeline.cast.measure import measure, warn_over_budget
from pipeline.cast.opening import Sources
from pipeline.cast.profile import Details, Profile
from pipeline.gltf.model import Model
from pipeline.gltf.pack import pack, require_valid
from pipeline.gltf.read import read_glb
from pipeline.gltf.resize import resize
from pipeline.project.recipe import Recipe
from pipeline.rig.rigged_model import RiggedModel
from pipeline.stages.add_grip import add_grip
from pipeline.stages.bake_static_mesh import bake_static_mesh
from pipeline.stages.cut_clips import cut_clips
from pipeline.stages.draw_in_limbs import draw_in_limbs
from pipeline.stages.fix_rest_pose import fix_rest_pose
from pipeline.stages.identify_body import identify_body
from pipeline.stages.lengthen_blows import lengthen_blows
from pipeline.stages.make_matte import make_matte
from pipeline.stages.mend_scales import mend_scales
from pipeline.stages.mend_texture_coordinates import mend_texture_coordinates
from pipeline.stages.normalise import normalise
from pipeline.stages.orient import orient
from pipeline.stages.pick_clips import pick_clips
from pipeline.stages.pose_compactly import pose_compactly
from pipeline.stages.prune import prune
from pipeline.stages.shrink_textures import shrink_textures
from pipeline.stages.simplify import simplify
from pipeline.stages.supply_clips import supply_clips
from pipeline.support.cache import Cache
from pipeline.support.findings import Notes


@dataclass(frozen=True)
class Baked(Generic[Details]):
    animated: bytes
    static: bytes | None
    result: BakeResult[Details]
    rig: bytes | None = None


def bake(sources: Sources, profile: Profile[Details], cache: Cache, notes: Notes) -> Baked[Details]:
    rigging = sources.rigging
    source = assemble(rigging.models, rigging.recipe, notes)
    recipe = without_unplayable_clips(sources.recipe, source, notes)
    model = make_matte(mend_texture_coordinates(source, notes), notes)
    room = profile.room and replace(profile.room, height=recipe.height if recipe.posture == 0 else None)
    with ThreadPoolExecutor(1) as meanwhile:
        painting = meanwhile.submit(
            shrink_textures, model, profile.budget.texture_side, cache, notes.section()
        )
        model = mend_scales(simplify(model, profile.budget.triangles, cache, notes), notes)
        rigged = identify_body(fix_rest_pose(model, notes), recipe.plan, recipe.facing, notes)
        source_size = rigged.skeleton.body.size
        rigged = orient(pick_clips(rigged, recipe.selectors(profile.roles)), recipe.facing, notes)
        rigged = pose_compactly(cut_clips(rigged, room, notes), recipe.posture, room, notes)
        rigged = draw_in_limbs(supply_clips(rigged, room, notes), recipe.posture, room, notes)
        rigged = lengthen_blows(rigged, room, notes)
        model = add_grip(normalise(rigged), rigged.skeleton, recipe.hand, notes)
        model = replace(model, materials=painting.result().materials, images=painting.result().images)
    baked = _finished(model, rigged, source, source_size, sources.files, recipe, profile, notes)
    if (made := rigging.made) is None:
        return baked
    return replace(baked, rig=made.archive, result=replace(baked.result, joints=made.joints))


def _finished(
    model: Model,
    rigged: RiggedModel,
    source: Model,
    source_size: float,
    files: tuple[SourceFile, ...],
    recipe: Recipe,
    profile: Profile[Details],
    notes: Notes,
) -> Baked[Details]:
    packed = pack(prune(model))
    # Quantising moves vertices, so the game measures the file that ships.
    shipped = read_glb(packed, model.name)
    with ThreadPoolExecutor(1) as meanwhile:
        verdict = meanwhile.submit(require_valid, packed, model.name)
        height, details = profile.finish(shipped, recipe, notes)
        verdict.result()
    animated = resize(packed, height)
    static = resize(pack(prune(bake_static_mesh(model))), height) if recipe.static_model else None
    after = measure(shipped, len(animated))
    warn_over_budget(after, profile.budget, notes)
    result = BakeResult(
        height=height,
        details=details,
        run_speed=rigged.run_speed and rigged.run_speed * height,
        source_scale=height / (rigged.height * source_size),
        files=files,
        clips=rigged.source_clips,
        choices=rigged.choices,
        decisions=notes.decisions,
        warnings=notes.warnings,
        before=measure(source, sum(file.size for file in files)),
        after=after,
    )
    return Baked(animated, static, result)
