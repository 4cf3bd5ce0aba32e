"""An attempt, as the page needs it. game_js/src/studio/shapes.ts has the same shapes."""

import numpy as np

from pipeline.cast.attempt import Attempt
from pipeline.games.monster_block.fit import tallest_anywhere, tallest_at_crossings
from pipeline.games.monster_block.monster import Fit
from pipeline.games.monster_block.tuning import Tuning
from pipeline.project.recipe import RECIPE, read_recipe
from pipeline.sources.keep import labels
from pipeline.studio.choices import chinese_name
from pipeline.studio.refusals import note_of
from pipeline.studio.source_view import source_key
from pipeline.support.cache import digest


def describe(tried: Attempt[Fit], tuning: Tuning, model: str) -> dict[str, object]:
    """`model` is the address of the file that would ship."""
    monster, recipe = tried.character, read_recipe(tried.draft / RECIPE)
    baked, fit = monster.baked, monster.details
    outline = np.array(fit.footprint) / monster.height
    roles = {
        choice.role: {
            "clip": next((n for n, clip in enumerate(baked.clips) if choice.role in clip.roles), None),
            "cut": choice.cut,
            "contact": choice.contact,
            "seconds": choice.seconds,
        }
        for choice in baked.choices
    }
    return {
        "id": monster.id,
        "name": monster.names["en"],
        "nameZh": chinese_name(monster.names),
        "model": model,
        "files": labels(recipe.files),
        **{key: baked.chosen.get(key) for key in ("body", "plan", "facing", "hand")},
        "height": monster.height,
        "tallest": {
            "anywhere": tallest_anywhere(outline, tuning),
            "crossings": tallest_at_crossings(outline, tuning),
        },
        "footprint": fit.footprint,
        "circle": {"x": fit.centre[0], "z": fit.centre[1], "radius": fit.diameter / 2},
        "roles": roles,
        "isRiggedHere": baked.joints is not None,
        "sourceKey": digest(source_key(tried)),
        "sourceScale": baked.source_scale,
        "bytes": baked.after.size,
        "triangles": baked.after.triangles,
        "warnings": [note_of(finding) for finding in baked.warnings],
        "decisions": [finding.text for finding in baked.decisions_by_topic],
    }
