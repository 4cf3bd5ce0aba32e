"""A quick ingest against gltf-transform, gltfpack and Blender: time and size."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from bench.timing import MONSTER_BLOCK, Cost, against, in_turn, run, show_table
from pipeline.gltf.container import open_container, wrap_glb
from pipeline.gltf.read import read_model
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
    return run(
        *MONSTER_BLOCK,
        "ingest",
        source,
        "--id",
        "trial",
        "--replace",
        "--quick",
        "--json",
        "--project",
        project.root,
    )


def compare_with_peers(samples: Path, scratch: Path, rounds: int) -> None:
    if not _TRANSFORM.exists():
        subprocess.run([program("npm"), "ci", "--silent"], cwd=_HERE, check=True)
    project = create_project(scratch / "project")
    times, sizes, ratios = [], [], []
    for name in FILES:
        source = samples / name
        costs = _race(project, source, scratch, rounds)
        ratios.append(costs["ours"].seconds / costs["transform"].seconds)
        times.append([name, *(f"{cost.seconds:.2f}" for cost in costs.values()), f"{ratios[-1]:.2f}×"])
        added = json.loads(costs["ours"].output)
        whole, trimmed = (
            _peer_sizes(source, scratch),
            _peer_sizes(_with_only(added["clips"], source, scratch), scratch),
        )
        kilobytes = [f"{size / 1000:,.0f}" for size in (added["bytes"], *whole, *trimmed)]
        sizes.append(
            [
                name,
                *kilobytes[:3],
                against(added["bytes"] / min(whole), 1),
                " / ".join(kilobytes[3:]),
                f"{added['bytes'] / min(trimmed):.2f}×",
            ]
        )
    times.append(["geometric mean", *[""] * 4, against(geometric_mean(ratios), 0.7)])
    show_table(
        "Ingest time, seconds",
        ["File", "Ours", "gltf-transform", "gltfpack", "Blender", "To gltf-transform"],
        times,
    )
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


def _race(project: Project, source: Path, scratch: Path, rounds: int) -> dict[str, Cost]:
    target = scratch / "out.glb"
    jobs = {
        "ours": lambda: cold_ingest(project, source),
        "transform": lambda: _transform(source, target),
        "pack": lambda: _pack(source, target),
        "blender": lambda: run(sys.executable, "-c", _BLENDER, source, target),
    }
    return in_turn(jobs, rounds)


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
