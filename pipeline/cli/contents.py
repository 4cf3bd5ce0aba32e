"""What `ingest --list` says: to a person, or as JSON."""

import json
from dataclasses import asdict
from pathlib import Path

import typer

from pipeline.cast.contents import FileContents, contents_of_character, contents_of_files
from pipeline.cli.common import say
from pipeline.project import Project


def show_contents(files: list[Path], character_id: str | None, project: Path, *, as_json: bool) -> None:
    found = contents_of_files(files) if files else contents_of_character(Project(project), character_id or "")
    if as_json:
        typer.echo(json.dumps({"format": 1, "files": [asdict(each) for each in found]}))
        return
    for each in found:
        say(each.file, bold=True)
        for title, lines in (("Meshes", _meshes(each)), ("Bones", _bones(each)), ("Clips", _clips(each))):
            say(f"  {title}: {len(lines) or 'none'}", bold=True)
            for line in lines:
                say(f"    {line}".rstrip())


def _meshes(contents: FileContents) -> list[str]:
    width = max((len(mesh.name) for mesh in contents.meshes), default=0)
    return [
        f"{mesh.name:<{width}} {mesh.triangles:>9,} triangles"
        + (f", on {mesh.attached_to}" if mesh.attached_to else "")
        + (", left out" if mesh.ships is False else "")
        for mesh in contents.meshes
    ]


def _bones(contents: FileContents) -> list[str]:
    depths: dict[str | None, int] = {None: -1}
    lines = []
    for bone in contents.bones:
        depths[bone.name] = depths[bone.parent] + 1
        lines.append(" " * depths[bone.name] + bone.name)
    return lines


def _clips(contents: FileContents) -> list[str]:
    width = max((len(clip.name) for clip in contents.clips), default=0)
    return [
        f"{'' if clip.index is None else clip.index:>3} {clip.name:<{width}} {clip.seconds:>6.2f} s  "
        f"{clip.fault or ''}"
        for clip in contents.clips
    ]
