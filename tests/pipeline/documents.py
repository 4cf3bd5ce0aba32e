"""Editing a GLB's JSON, for tests of unusual and damaged files."""

import io
import json
import zipfile

from devtools.figures import animated
from pipeline.gltf.container import open_container, wrap_glb
from pipeline.gltf.write import write_glb

GLB = write_glb(animated())


def opened():
    document, binary = open_container(GLB, "figure.glb")
    return document, bytearray(binary)


def edited(change):
    document, binary = opened()
    change(document, binary)
    document["buffers"][0]["byteLength"] = len(binary)
    return wrap_glb(document, bytes(binary))


def as_gltf(uri):
    document, _ = opened()
    document["buffers"][0]["uri"] = uri
    return json.dumps(document).encode()


def primitive(document):
    return document["meshes"][0]["primitives"][0]


def view_of(document, accessor):
    return document["bufferViews"][document["accessors"][accessor]["bufferView"]]


def zipped(entries):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writing:
        for name, content in entries.items():
            writing.writestr(name, content)
    return archive.getvalue()
