"""The stages that take an artist's files to a shipped character, in order."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pipeline.files import files_under
from pipeline.findings import Findings, SourceFile
from pipeline.gltf.read import read_glb
from pipeline.prepare import Facts
from pipeline.project.recipe import Recipe
from pipeline.project.tuning import Tuning
from pipeline.sources.keep import SOURCE
from pipeline.sources.load import load_models
from pipeline.stages.animate import Choices, animate
from pipeline.stages.bake_footprint import bake_footprint
from pipeline.stages.fit import fit
from pipeline.stages.freeze import freeze
from pipeline.stages.matte import matte
from pipeline.stages.mend_texture_coordinates import mend_texture_coordinates
from pipeline.stages.merge_clips import merge_clips
from pipeline.stages.optimise import optimise, require_valid
from pipeline.stages.resize import resize
from pipeline.stages.shrink_textures import shrink_textures
from pipeline.stages.simplify import simplify
from pipeline.stages.validate import validate
from pipeline.stages.weigh import over_budget, weigh


def make_character(folder: Path, recipe: Recipe, tuning: Tuning) -> tuple[bytes, bytes | None, Facts]:
    """The animated GLB, the static one if the recipe asks for it, and what was found on the way."""
    budget = tuning.character
    files = tuple(SourceFile(file.name, file.stat().st_size) for file in files_under(folder / SOURCE))
    choices = Choices(
        facing=recipe.facing, idle=recipe.idle, run=recipe.run, claw=recipe.claw, hand=recipe.hand
    )

    models, mended = validate(load_models(folder, recipe.files))
    model, unmatched = merge_clips(models)
    before = weigh(model, sum(file.size for file in files))
    model, remapped = mend_texture_coordinates(model)
    model, painted = matte(model)
    with ThreadPoolExecutor(1) as meanwhile:
        paint = meanwhile.submit(shrink_textures, model, budget.max_texture_size)
        model, simplified = simplify(model, budget.max_triangles)
        animated = animate(model, choices, tuning.claw.interval)
        model = paint.result().on(animated.model)
        packed = optimise(model)
        # Quantising moves vertices, so measure the file that ships.
        shipped = read_glb(packed, model.name)
        verdict = meanwhile.submit(require_valid, packed, model.name)
        fitted = fit(bake_footprint(shipped), recipe.height, tuning, model.name)
        verdict.result()
    glb = resize(packed, fitted.height)
    static = resize(optimise(freeze(model)), fitted.height) if recipe.static_model else None

    after = weigh(shipped, len(glb))
    heavy = over_budget(after, budget.max_kilobytes, budget.max_triangles)
    findings = Findings(
        files=files,
        clips=tuple(animated.clips),
        choices=tuple(animated.choices),
        facing=animated.facing,
        decisions=(*animated.decisions, *fitted.decisions, painted, *simplified),
        warnings=(
            *mended,
            *unmatched,
            *remapped,
            *paint.result().warnings,
            *animated.warnings,
            *fitted.warnings,
            *heavy,
        ),
        before=before,
        after=after,
        fit=fitted.fit,
    )
    run_speed = animated.run_speed and animated.run_speed * fitted.height
    facts = Facts(fitted.height, fitted.footprint, run_speed, animated.hand, tuple(map(str, heavy)), findings)
    return glb, static, facts
