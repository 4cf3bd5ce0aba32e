"""The text that names a clip on the command line and in character.toml: NAME, INDEX, FILE or FILE:NAME,
then @START-END.
"""

import re
from collections.abc import Callable
from pathlib import PureWindowsPath

from pipeline.gltf.model import Clip, Model
from pipeline.gltf.pose import clip_span
from pipeline.gltf.text import printable
from pipeline.rig.names import listed
from pipeline.rig.roles import SUPPLIED
from pipeline.support.findings import SETTING, ChoiceError, Finding

Span = tuple[float, float]
_RANGE = re.compile(r"(.*)@\s*(\d*\.?\d+)?\s*s?\s*(?:-|–|:|\.\.)\s*(\d*\.?\d+)?\s*s?", re.DOTALL)
_SHORTEST = 0.05


def resolve(model: Model, key: str, selector: str) -> tuple[list[int], Span | None]:
    """The clips that it could mean (several, where it names a file), and the range that it states."""
    if found := _matches(model.clips, selector):
        return found, None
    ranged = _RANGE.fullmatch(selector)
    found = _matches(model.clips, ranged[1]) if ranged else []
    if not ranged or not found:
        choices = listed([f"{index} {title(clip)}" for index, clip in enumerate(model.clips)], limit=100)
        cause = f'it has no clip "{ranged[1] if ranged else selector}". '
        cause += f"Its clips are: {choices}." if choices else "It has no clips."
        advice = (
            f"Give {SETTING} a clip's name, index or file, "
            f"with a range such as @1.5-2.4 if you wish, or the word {SUPPLIED}."
        )
        raise ChoiceError(model.name, Finding("no-such-clip", cause, key, advice=advice))
    first, last = clip_span(model.clips[found[0]])
    start, end = max(float(ranged[2] or first), first), min(float(ranged[3] or last), last)
    if end - start < _SHORTEST:
        cause = (
            f'"{selector}" leaves nothing to play: '
            f"{title(model.clips[found[0]])} lasts from {first:.2f} to {last:.2f} s."
        )
        advice = f"Give {SETTING} a range within that, with the earlier time first."
        raise ChoiceError(model.name, Finding("empty-range", cause, key, advice=advice))
    return found[:1], (start, end)


def clips_named(model: Model, selector: str) -> list[Clip]:
    """Whatever range it states."""
    ranged = _RANGE.fullmatch(selector)
    found = _matches(model.clips, selector) or (_matches(model.clips, ranged[1]) if ranged else [])
    return [model.clips[index] for index in found]


def selector_for(model: Model, index: int, span: Span | None) -> str:
    """The shortest readable text that resolves to this clip alone."""
    clip = model.clips[index]
    texts = (clip.name, clip.file, f"{clip.file}:{clip.name}", str(index))
    unique = (
        text for text in texts if text.casefold() != SUPPLIED and _matches(model.clips, text) == [index]
    )
    name = next(unique, f"#{index}")
    return name if span is None else f"{name}@{round(span[0], 3):g}-{round(span[1], 3):g}"


def title(clip: Clip) -> str:
    return f'"{clip.name}"' if clip.name else f"the unnamed clip of {clip.file}"


def _matches(clips: tuple[Clip, ...], text: str) -> list[int]:
    # A character.toml may spell a name as the file does, control characters and all.
    if (shown := printable(text)) != text and (found := _matches(clips, shown)):
        return found
    folded = text.strip().casefold()
    if not folded:
        return []
    # A Windows path splits at either kind of slash.
    file = PureWindowsPath(folded).name
    tests: tuple[Callable[[int, Clip], object], ...] = (
        lambda _, clip: clip.name == text,
        lambda index, _: folded in (str(index), f"#{index}"),
        lambda _, clip: clip.name.casefold() == folded,
        lambda _, clip: folded == f"{clip.file}:{clip.name}".casefold(),
        lambda _, clip: folded == clip.file.casefold(),
        lambda _, clip: file == PureWindowsPath(clip.file).name.casefold(),
        lambda _, clip: re.search(rf"[:|/]{re.escape(folded)}$", clip.name.casefold()),
        lambda _, clip: folded == PureWindowsPath(clip.file).stem.casefold(),
    )
    matching = ([index for index, clip in enumerate(clips) if test(index, clip)] for test in tests)
    return next(filter(None, matching), [])
