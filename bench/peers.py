"""Ingest, full and quick, against gltf-transform, gltfpack and Blender: time and size."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from bench.timing import MONSTER_BLOCK, Cost, against, in_turn, run, show_table
from devtools.figures import figure
from pipeline.gltf.container import open_container, wrap_glb
from pipeline.gltf.read import read_model
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.project.create import create_project
from pipeline.rig.selectors import resolve
from pipeline.support.node import packages, program

FILES = (
    "tripo-grunt.glb",
    "tripo-chess-rook.glb",
    "m2m-kaiju.glb",
    "kaykit-barbarian.glb",
    "tripo-giant/idle.glb",
)
_HERE = Path(__file__).parent
_TRANSFORM = _HERE / "node_modules/@gltf-transform/cli/bin/cli.js"
_BLENDER = """import bpy, sys
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[1], disable_bone_shape=True)
bpy.ops.export_scene.gltf(filepath=sys.argv[2])"""


def cold_ingest(project: Project, source: Path) -> Cost:
    shutil.rmtree(project.cache_dir, ignore_errors=True)
    return _ingest(project, source, "--quick")


def _ingest(project: Project, source: Path, *flags: str) -> Cost:
    options = ["--id", "trial", "--replace", "--json", "--project", project.root]
    return run(*MONSTER_BLOCK, "ingest", source, *options, *flags)


def _full_ingest(project: Project, source: Path, cache: Path | None) -> Cost:
    shutil.rmtree(project.cache_dir, ignore_errors=True)
    if cache:
        shutil.copytree(cache, project.cache_dir)
    return _ingest(project, source)


def _cache_of_the_cast(project: Project, scratch: Path) -> Path:
    """What any earlier ingest leaves: the roster, baked and playtested, to compare a newcomer with."""
    (scratch / "figure.glb").write_bytes(write_glb(figure()))
    _ingest(project, scratch / "figure.glb")
    return project.cache_dir.rename(scratch / "cache")


def compare_with_peers(samples: Path, scratch: Path, rounds: int) -> None:
    if not _TRANSFORM.exists():
        subprocess.run([program("npm"), "ci", "--silent"], cwd=_HERE, check=True)
    project = create_project(scratch / "project")
    cache, races, sizes = _cache_of_the_cast(project, scratch), {}, []
    for name in FILES:
        source = samples / name
        costs = races[name] = _race(project, source, cache, scratch, rounds)
        added = json.loads(costs["Quick"].output)
        whole, trimmed = (
            _peer_sizes(source, scratch),
            _peer_sizes(_with_only(added["clips"], source, scratch), scratch),
        )
        kilobytes = [f"{size / 1000:,.0f}" for size in (added["bytes"], *whole, *trimmed)]
        sizes.append(
            [
                name,
                *kilobytes[:3],
                against(added["bytes"] / min(whole), 0.7),
                " / ".join(kilobytes[3:]),
                f"{added['bytes'] / min(trimmed):.2f}×",
            ]
        )
    _show_times(races)
    heads = [
        "File",
        "Ours",
        "gltf-transform",
        "gltfpack",
        "To the smaller",
        "Peers, chosen clips only",
        "To the smaller",
    ]
    show_table("Shipped size, kB", heads, sizes)


def _race(project: Project, source: Path, cache: Path, scratch: Path, rounds: int) -> dict[str, Cost]:
    target = scratch / "out.glb"
    jobs = {
        "Full": lambda: _full_ingest(project, source, cache),
        "Quick": lambda: cold_ingest(project, source),
        "gltf-transform": lambda: _transform(source, target),
        "gltfpack": lambda: _pack(source, target),
    }
    # These are slow and have no target, so each is run once.
    return in_turn(jobs, rounds) | {
        "Blender": run(sys.executable, "-c", _BLENDER, source, target),
        "A project's first full": _full_ingest(project, source, None),
    }


def _show_times(races: dict[str, dict[str, Cost]]) -> None:
    heads = list(races[FILES[0]])
    full, quick = (
        [costs[ours].seconds / costs["gltf-transform"].seconds for costs in races.values()]
        for ours in ("Full", "Quick")
    )
    rows = [
        [name, *(f"{cost.seconds:.2f}" for cost in races[name].values()), f"{slow:.2f}×", against(fast, 0.9)]
        for name, slow, fast in zip(races, full, quick, strict=True)
    ]
    means = [against(geometric_mean(full), 2.5), against(geometric_mean(quick), 0.45)]
    rows.append(["geometric mean", *[""] * len(heads), *means])
    show_table("Ingest time, seconds", ["File", *heads, "Full, to gltf-transform", "Quick, the same"], rows)


def _transform(source: Path, target: Path) -> Cost:
    options = ["--compress", "meshopt", "--texture-compress", "webp", "--texture-size", 1024]
    return run(program("node"), _TRANSFORM, "optimize", source, target, *options)


def _pack(source: Path, target: Path) -> Cost:
    return run(program("node"), packages() / "gltfpack" / "cli.js", "-cc", "-i", source, "-o", target)


def _peer_sizes(source: Path, scratch: Path) -> list[int]:
    sizes = []
    for peer in (_transform, _pack):
        peer(source, scratch / "out.glb")
        sizes.append((scratch / "out.glb").stat().st_size)
    return sizes


def _with_only(selectors: dict[str, str], source: Path, scratch: Path) -> Path:
    model = read_model(source)
    chosen = {
        resolve(model, "idle", selector)[0][0] for selector in selectors.values() if selector != "supplied"
    }
    document, binary = open_container(source.read_bytes(), source.name)
    document["animations"] = [document["animations"][index] for index in sorted(chosen)]
    (scratch / "trimmed.glb").write_bytes(wrap_glb(document, bytes(binary or b"")))
    return scratch / "trimmed.glb"
