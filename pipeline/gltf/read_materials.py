"""Materials, with their textures and still-encoded images."""

from collections.abc import Iterator

from pipeline.gltf.accessors import Accessors
from pipeline.gltf.document import Document, extension
from pipeline.gltf.model import Image, Json, Texture
from pipeline.support.errors import InputError

_SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"RIFF": "image/webp"}
_SAMPLER_VALUES = {
    "magFilter": (9728, 9729),
    "minFilter": (9728, 9729, 9984, 9985, 9986, 9987),
    "wrapS": (10497, 33071, 33648),
    "wrapT": (10497, 33071, 33648),
}


def read_materials(
    document: Document, accessors: Accessors
) -> tuple[tuple[Json, ...], tuple[Texture, ...], tuple[Image, ...]]:
    """Only the textures that a material refers to are kept, and the materials' references are renumbered."""
    textures: dict[int, Texture] = {}
    images: dict[int, int] = {}
    for material in document.all("materials"):
        for owner, key in list(texture_slots(material)):
            index = owner[key]["index"]
            texture = document.at("textures", index)
            source = (extension(texture, "EXT_texture_webp") or texture).get("source")
            source = (
                (extension(texture, "EXT_texture_avif") or {}).get("source") if source is None else source
            )
            if source is None:
                del owner[key]
                continue
            image = images.setdefault(document.index("images", source), len(images))
            textures.setdefault(index, Texture(image, _sampler(document, texture)))
            owner[key]["index"] = list(textures).index(index)
    read = tuple(_image(accessors, document.at("images", index)) for index in images)
    return tuple(document.all("materials")), tuple(textures.values()), read


def texture_slots(owner: Json) -> Iterator[tuple[Json, str]]:
    """Each object of a material that refers to a texture, with the key under which it does."""
    for key, value in owner.items():
        if isinstance(value, dict) and key != "extras":
            if key.endswith("Texture"):
                yield owner, key
            else:
                yield from texture_slots(value)


def _sampler(document: Document, texture: Json) -> Json:
    sampler = document.at("samplers", texture["sampler"]) if "sampler" in texture else {}
    return {key: int(sampler[key]) for key, valid in _SAMPLER_VALUES.items() if sampler.get(key) in valid}


def _image(accessors: Accessors, image: Json) -> Image:
    if "bufferView" in image:
        view = accessors.view(image["bufferView"])
        accessors.reserve(len(view))
        data = bytes(view)
    else:
        try:
            data = accessors.uri(image["uri"])
        except InputError as fault:
            return Image(b"", "application/octet-stream", fault)
    stated = str(image.get("mimeType", "application/octet-stream"))
    return Image(data, next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), stated))
