"""A glTF document's JSON, with every reference checked as it is followed."""

from dataclasses import dataclass
from typing import Any

from pipeline.gltf.container import EXPORT_AGAIN
from pipeline.gltf.model import Json
from pipeline.support.errors import InputError


@dataclass(frozen=True)
class Document:
    name: str
    json: Json

    def all(self, kind: str) -> list[Json]:
        items: list[Json] = self.json.get(kind) or []
        return items

    def index(self, kind: str, index: Any) -> int:
        count = len(self.all(kind))
        if type(index) is not int or not 0 <= index < count:
            raise self.damaged(f"an index is out of range: it refers to {kind}[{index!r}], and has {count}")
        return index

    def optional_index(self, kind: str, index: Any) -> int | None:
        return None if index is None else self.index(kind, index)

    def at(self, kind: str, index: Any) -> Json:
        return self.all(kind)[self.index(kind, index)]

    def size(self, owner: Json, key: str, default: int | None = None) -> int:
        """A count, length or offset."""
        value = owner.get(key, default)
        if type(value) is not int or value < 0:
            raise self.damaged(f"a {key} is {value!r}, where a whole number is needed")
        return value

    def damaged(self, cause: str) -> InputError:
        return InputError(self.name, f"{cause}.", EXPORT_AGAIN)


def extension(owner: Json, *names: str) -> Json | None:
    """The first of the named extensions that the object has."""
    extensions = owner.get("extensions") or {}
    return next((extensions[name] for name in names if name in extensions), None)
