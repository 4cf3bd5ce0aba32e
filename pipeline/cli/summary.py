"""What ingest says when it has finished: to a person, or as JSON."""

import shlex
from dataclasses import asdict

import typer

from pipeline.cast.bake_result import ModelStats
from pipeline.cast.kept import KeptCopy
from pipeline.cast.wording import as_flag
from pipeline.cli.common import near, say, warn
from pipeline.games.monster_block.ingest import IngestResult

_LABEL_WIDTH = 11


def show_summary(result: IngestResult) -> None:
    character, baked = result.character, result.character.baked
    say(f"{character.names['en']} is on the roster as {character.id}.", fg=typer.colors.GREEN, bold=True)
    rows = [(choice.role.title(), choice.reason) for choice in baked.choices]
    rows += [(decision.code.capitalize(), decision.text) for decision in baked.decisions_by_topic]
    rows.append(("Size", f"{_size(baked.after)}; it came as {_size(baked.before)}."))
    rows += [("Playtest", result.playtest.summary)] if result.playtest else []
    places = {
        "Choices": result.recipe,
        "Preview": character.preview,
        "Sheet": result.sheet,
        "Report": result.report,
    }
    rows += [(label, near(path)) for label, path in places.items() if path]
    rows += [("Replaced", replaced_notice(result.replaced))] if result.replaced else []
    for label, text in rows:
        say(f"  {label:<{_LABEL_WIDTH}} ", bold=True, nl=False)
        say(text)
    for warning in baked.warnings:
        warn(warning.worded(as_flag))
    say("Try it with `monster-block play`.")


def as_json(result: IngestResult) -> dict[str, object]:
    character, baked = result.character, result.character.baked
    paths = {
        "model": character.model,
        "static_model": character.static_model,
        "preview": character.preview,
        "recipe": result.recipe,
        "report": result.report,
        "sheet": result.sheet,
        "replaced": result.replaced.folder if result.replaced else None,
    }
    return {
        "format": 1,
        "id": character.id,
        "names": character.names,
        "height": character.height,
        "plan": baked.chosen["plan"],
        "facing": baked.chosen["facing"],
        "footprint": character.details.footprint,
        "fit": character.details.kind,
        "clips": {choice.role: choice.selector for choice in baked.choices},
        "bytes": baked.after.size,
        "triangles": baked.after.triangles,
        **{key: path and str(path) for key, path in paths.items()},
        "playtest": result.playtest and asdict(result.playtest),
        "warnings": [warning.worded(as_flag) for warning in baked.warnings],
    }


def _size(stats: ModelStats) -> str:
    return f"{stats.size / 1000:,.0f} kB and {stats.triangles:,} triangles"


def restore_command(kept: KeptCopy) -> str:
    return f"monster-block restore {shlex.quote(kept.name)}"


def replaced_notice(kept: KeptCopy) -> str:
    return f"The one before is kept in {near(kept.folder)}. To go back: {restore_command(kept)} --replace"
