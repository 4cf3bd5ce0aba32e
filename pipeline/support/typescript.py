"""Python's data and shapes, as TypeScript has them."""

import re
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

_PLAIN = {str: "string", float: "number", int: "number", bool: "boolean", NoneType: "null"}


def camel_keys(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {re.sub(r"_(.)", lambda match: match[1].upper(), key): camel_keys(value[key]) for key in value}


def type_of(shape: Any) -> str:
    """A TypedDict, or any part of one. A NewType stands for the TypeScript type of its name."""
    origin, parts = get_origin(shape), [type_of(part) for part in get_args(shape) if part is not ...]
    if is_typeddict(shape):
        return f"{{ {'; '.join(f'{key}: {type_of(hint)}' for key, hint in get_type_hints(shape).items())} }}"
    if origin in (UnionType, Union):
        return " | ".join(parts)
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    if origin is list or ... in get_args(shape):
        return f"readonly ({parts[0]})[]"
    if origin is tuple:
        return f"readonly [{', '.join(parts)}]"
    return str(shape.__name__) if hasattr(shape, "__supertype__") else _PLAIN[shape]
