"""A project's lessons: adding one, and putting them all in the site."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.games.wizard_battle.hanzi import add_all_hanzi, add_known_hanzi
from pipeline.games.wizard_battle.lessons_reading import Reading, read_lessons
from pipeline.games.wizard_battle.scripted import add_scripted
from pipeline.project import Project
from pipeline.project.file_names import visible
from pipeline.project.names import ID_RULE, is_safe_id, safe_id
from pipeline.site.output import Output
from pipeline.support.cache import Cache, digest
from pipeline.support.errors import InputError, changing_nothing
from pipeline.support.files import write_atomically
from pipeline.support.node import bundle
from pipeline.support.resources import DEFAULTS
from pipeline.support.text import decoded_name

_FORMAT = 1
_FOLDER = Path("source_assets/wizard-battle/lessons")
_SUFFIXES = (".json", ".csv", ".tsv", ".txt", ".xlsx")


@dataclass(frozen=True)
class Added:
    id: str
    path: Path
    reading: Reading


def add_lesson(project: Project, file: Path, lesson_id: str | None, *, overwrite: bool) -> Added:
    with changing_nothing():
        if lesson_id is not None and not is_safe_id(lesson_id):
            raise InputError("--id", f"{lesson_id!r} cannot be an id.", f"Use {ID_RULE}.")
        [reading] = read_lessons([file])
        reading = replace(reading, title=reading.title or decoded_name(file.stem))
        lesson_id = lesson_id or _id_of(file)
        path = project.root / _FOLDER / f"{lesson_id}.json"
        lesson = {"format": _FORMAT, "title": reading.title, **_credits(file), "sentences": reading.sentences}
        content = (json.dumps(lesson, ensure_ascii=False, indent=2) + "\n").encode()
        with project.lock():
            taken = _lesson_files(project).get(lesson_id)
            if taken not in (None, path):
                cause = f"it is already the lesson {lesson_id}, and is built as it stands."
                raise InputError(taken, cause, "Edit that file, or choose another id with --id.")
            if taken and not overwrite and taken.read_bytes() != content:
                cause = f"there is already a lesson called {lesson_id}."
                raise InputError(
                    file, cause, "Add --replace to take its place, or choose another id with --id."
                )
            write_atomically(path, content)
    return Added(lesson_id, path, reading)


def add_lessons(project: Project, output: Output) -> dict[str, object]:
    """Adds the files that lessons need, and returns the game's `lessons` and `lessonAssets`."""
    own, packaged = _lesson_files(project), {file.stem: file for file in visible(DEFAULTS / _FOLDER)}
    # The project's additions come first. Its copy of a packaged lesson takes that one's place.
    files = {name: file for name, file in own.items() if name not in packaged} | packaged | own
    lessons, chinese = [], ""
    for (lesson_id, file), reading in zip(files.items(), read_lessons(list(files.values())), strict=True):
        project.near_misses += [f"{file.name}: {text}" for text in (*reading.problems, *reading.notes)]
        title, credits = reading.title or decoded_name(file.stem), _credits(file)
        lessons.append({"id": lesson_id, "title": title, **credits, "sentences": reading.sentences})
        chinese += title + json.dumps(credits, ensure_ascii=False)
        chinese += "".join(sentence["chinese"] for sentence in reading.sentences)
    scripts = {name: _add_lazy_script(output, name) for name in ("pinyin", "xlsx")}
    scripts["hanzi"] = add_scripted(output, "assets/lessons/hanzi.js", add_all_hanzi(output))
    fonts = add_known_hanzi(output, Cache(project.cache_dir), chinese)
    return {"lessons": lessons, "lessonAssets": {"scripts": scripts, "fonts": fonts}}


def _add_lazy_script(output: Output, name: str) -> str:
    script = bundle(f"src/wizard-battle/lessons/lazy/{name}.ts")
    packages = json.loads(script.with_name("licences.json").read_bytes())
    licences = [
        f"{each['name']} {each['version']}\n\n{each.get('text') or each['identifier']}\n" for each in packages
    ]
    output.add(f"assets/lessons/{name}-licences.txt", "\n".join(licences))
    # The mark makes it UTF-8, whatever the host or an embedding page declares.
    return output.add_hashed(f"assets/lessons/{name}.js", "\ufeff".encode() + script.read_bytes())


def _lesson_files(project: Project) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for file in visible(project.root / _FOLDER):
        # Office keeps such a file beside one that is open.
        if file.name.startswith("~$"):
            continue
        if file.suffix.lower() not in _SUFFIXES or not file.is_file():
            project.near_misses.append(
                f"lessons/{file.name} is not read. A lesson is {', '.join(_SUFFIXES)}."
            )
        elif (other := files.setdefault(_id_of(file), file)) != file:
            raise InputError(file, f"it has the same id as {other.name}.", "Rename or remove one of them.")
    return files


def _id_of(file: Path) -> str:
    name = decoded_name(file.stem)
    # "第3课" and "第3单元" must not come to one id.
    return safe_id(name) if name.isascii() else f"lesson-{digest([name])[:6]}"


def _credits(file: Path) -> dict[str, object]:
    """What only a lesson's own file says: its translated titles, and that a model wrote it."""
    try:
        stated = json.loads(file.read_bytes())
    except ValueError:
        return {}
    titles, author = (
        (stated.get("titles"), stated.get("author")) if isinstance(stated, dict) else (None, None)
    )
    credits: dict[str, object] = {"author": author} if author == "model" else {}
    if isinstance(titles, dict):
        credits["titles"] = {language: title for language, title in titles.items() if isinstance(title, str)}
    return credits
