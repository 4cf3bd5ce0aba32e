"""The material libraries and textures that an OBJ or a PLY names."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from pipeline.gltf.text import printable
from pipeline.gltf.uris import SideFiles, read_file
from pipeline.support.errors import InputError

_MAP_OPTIONS = re.compile(r"(-(?:[ost](?:\s+[-+.\d]+){1,3}|mm\s+\S+\s+\S+|\w+\s+\S+)\s+)*")


@dataclass
class Look:
    name: str = ""
    colour: tuple[float, ...] | None = None
    texture: Path | None = None


@dataclass
class Looks:
    materials: dict[str, Look] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)

    def of(self, material: str | None) -> Look:
        """A file with one material need not say that it uses it."""
        only = next(iter(self.materials.values())) if len(self.materials) == 1 else Look()
        return self.materials.get(material or "", only)

    def find(self, written: str, folder: Path, boundary: Path) -> Path | None:
        """Exporters write paths of the artist's own machine, so the bare name is tried too."""
        name = PureWindowsPath(written.strip('"')).name
        for spelling in (written.strip('"'), name, f"textures/{name}"):
            with suppress(InputError):
                if path := SideFiles(folder, boundary).locate(spelling, name):
                    self.files += [] if path in self.files else [path]
                    return path
        self.missing.append(printable(name))
        return None


def find_looks(model: Path, data: bytes, boundary: Path) -> Looks:
    looks = Looks()
    if model.suffix.lower() == ".ply":
        for written in _stated(b"comment TextureFile", data[: data.find(b"end_header")])[:1]:
            looks.materials[""] = Look(texture=looks.find(written, model.parent, boundary))
    elif model.suffix.lower() == ".obj":
        for written in _stated(b"mtllib", data):
            if library := looks.find(written, model.parent, boundary):
                _read_library(library, boundary, looks)
    return looks


def _stated(keyword: bytes, data: bytes) -> list[str]:
    found = re.findall(rb"\n[ \t]*" + keyword + rb"[ \t]+([^\r\n]+)", b"\n" + data)
    return list(dict.fromkeys(text.decode(errors="replace").strip() for text in found))


def _read_library(path: Path, boundary: Path, looks: Looks) -> None:
    look = Look()
    for line in read_file(path).decode("utf-8-sig", errors="replace").splitlines():
        keyword, value = [*line.strip().split(maxsplit=1), "", ""][:2]
        if keyword.lower() == "newmtl":
            look = Look(" ".join(value.split()))
            looks.materials[look.name] = look
        elif keyword.lower() == "map_kd":
            look.texture = looks.find(_MAP_OPTIONS.sub("", value, count=1), path.parent, boundary)
        elif keyword.lower() == "kd":
            with suppress(ValueError):
                look.colour = (
                    tuple(min(1.0, max(0.0, float(part))) for part in (value.split() * 3)[:3]) or None
                )
