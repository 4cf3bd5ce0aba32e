"""What the artist asks for: a sentence or a picture."""

import hashlib
import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from pipeline.support.errors import InputError

# The cast's look, then what rigging and the streets need: a T-pose, two legs, a compact build.
STYLE = (
    "A chunky collectible vinyl toy monster with rounded simple shapes, a big friendly head and matte "
    "painted colours. One full-body character, symmetrical, standing upright on two legs in a T-pose, "
    "with short arms held clear of the body and a compact build."
)
AVOID = (
    "realistic, glossy, metallic, thin limbs, long tail, spread wings, four legs, fused legs, weapon, "
    "base, pedestal, scenery, text, several characters"
)
MAX_PROMPT = 1024 - len(f". {STYLE}")
MAX_PICTURE_BYTES = 20_000_000
# Phones write JPEGs with a second picture inside, which Pillow calls MPO.
_SUFFIXES = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg"}


@dataclass(frozen=True)
class Picture:
    data: bytes
    kind: str

    @property
    def file_name(self) -> str:
        return f"picture.{self.kind}"


@dataclass(frozen=True)
class Subject:
    prompt: str | None = None
    picture: Picture | None = None

    @property
    def picture_sha256(self) -> str | None:
        return hashlib.sha256(self.picture.data).hexdigest() if self.picture else None


def from_prompt(text: str) -> Subject:
    prompt = " ".join(text.split()).rstrip(". ")
    if not prompt:
        raise InputError("PROMPT", "it is empty.", 'Describe the monster, such as "a purple toy axolotl".')
    if len(prompt) > MAX_PROMPT:
        cause = f"it has {len(prompt)} characters, and {MAX_PROMPT} fit beside the toy style that is added."
        raise InputError("PROMPT", cause, "Shorten it.")
    return Subject(prompt=prompt)


def from_picture(path: Path) -> Subject:
    remedy = "Give a PNG or JPEG of at most 20 MB that shows the whole monster from the front."
    if not path.is_file():
        raise InputError(path, "there is no such file.", remedy)
    if (size := path.stat().st_size) > MAX_PICTURE_BYTES:
        raise InputError(path, f"it is {size / 1e6:.1f} MB, which is more than Tripo takes.", remedy)
    try:
        data = path.read_bytes()
        with Image.open(io.BytesIO(data)) as image:
            image.load()
            kind = image.format
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise InputError(path, "it cannot be read as a picture.", remedy) from None
    if kind not in _SUFFIXES:
        raise InputError(path, f"it is a {kind} picture, which Tripo does not take.", remedy)
    return Subject(picture=Picture(data, _SUFFIXES[kind]))


def styled(prompt: str) -> str:
    return f"{prompt}. {STYLE}"
