"""What the page can ask a worker to do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from pydantic import Field

from pipeline.cast import removal
from pipeline.cast.attempt import Attempt, attempt
from pipeline.cast.kept import kept_copies
from pipeline.cast.options import IngestOptions
from pipeline.cast.recent import Recent
from pipeline.games.monster_block.ingest import ingest
from pipeline.games.monster_block.monster import Fit
from pipeline.games.monster_block.profile import monster_profile
from pipeline.games.monster_block.report import reference_monster
from pipeline.games.monster_block.tuning import read_tuning
from pipeline.project import Project
from pipeline.project.names import safe_id, title_of
from pipeline.project.reading import Table
from pipeline.project.roster import arrange
from pipeline.studio.choices import Choices
from pipeline.studio.refusals import POINT_OF_NO_RETURN, note_of
from pipeline.studio.works import begin_work, open_work
from pipeline.support.cache import Cache, digest
from pipeline.support.errors import InputError
from pipeline.support.findings import ChoiceError, Finding


class JobRequest(Table):
    job: str
    work: str = ""
    choices: Choices = Field(default_factory=Choices)
    quick: bool = False
    character: str = ""
    order: list[str] | None = None


@dataclass(frozen=True)
class Context:
    project: Project
    request: JobRequest
    progress: Callable[[str], None]
    recent: Recent
    shared: dict[str, str] = field(default_factory=dict)
    """By address, the files that the server is to hand out from now on."""

    def share(self, path: Path) -> str:
        self.shared[address := address_of(path)] = str(path)
        return address

    def options(self, *, quick: bool = True) -> IngestOptions:
        options = open_work(self.project, self.request.work).options(self.request.choices, quick=quick)
        _require_untaken_id(self.project, options)
        return options

    @contextmanager
    def attempted(self) -> Iterator[Attempt[Fit]]:
        profile = monster_profile(read_tuning(self.project))
        with attempt(self.project, profile, self.options(), self.progress, self.recent) as tried:
            yield tried


def address_of(path: Path) -> str:
    """It changes with the file's content. The id that a report is named after may suit no address."""
    return f"files/{digest([path])[:24]}/{safe_id(path.stem)}{path.suffix}"


def _require_untaken_id(project: Project, options: IngestOptions) -> None:
    """Ingest would refuse it too, but in terms of its flags."""
    wanted = options.id or (safe_id(title_of(options.files)) if options.files else "")
    if options.files and not options.replace and wanted in project.roster():
        numbered = (safe_id(f"{wanted[:36]}-{number}") for number in count(2))
        free = next(each for each in numbered if not (project.characters_dir / each).exists())
        raise ChoiceError(
            wanted, Finding("id-taken", "a character with this id is on the roster.", "id", free)
        )


def _bake(context: Context) -> object:
    from pipeline.studio.description import describe

    with context.attempted() as tried:
        return describe(tried, read_tuning(context.project), context.share(tried.character.model))


def _source(context: Context) -> object:
    from pipeline.studio.source_view import source_view

    with context.attempted() as tried:
        model, contents = source_view(context.project, tried, context.recent)
    return {**contents, "model": context.share(model)}


def _reference(context: Context) -> object:
    monster = reference_monster(context.project)
    return {"model": context.share(monster.model)}


def _trial(context: Context) -> object:
    from pipeline.studio.sites import trial_site

    with context.attempted() as tried:
        folder, names = trial_site(context.project, tried, context.progress)
    context.shared.update({f"files/{folder.name}/{name}": str(folder / name) for name in names})
    return {"address": f"files/{folder.name}/index.html"}


def _rigged_glb(context: Context) -> object:
    from pipeline.gltf.read import read_model
    from pipeline.gltf.write import write_glb

    with context.attempted() as tried:
        shipped, name = tried.character.model, f"{tried.character.id}.glb"
    # Unpacked, since few engines and editors read meshopt.
    entry = Cache(context.project.cache_dir).entry(
        "downloads",
        [shipped, name],
        lambda folder: (folder / name).write_bytes(write_glb(read_model(shipped))),
    )
    return {"address": context.share(entry / name)}


def _site_zip(context: Context) -> object:
    from pipeline.studio.sites import zipped_site

    return {"address": context.share(zipped_site(context.project, context.progress))}


def _save(context: Context) -> object:
    project, work = context.project, open_work(context.project, context.request.work)
    options = context.options(quick=context.request.quick)
    done = ingest(project, options, context.progress, lambda: context.progress(POINT_OF_NO_RETURN))
    work.discard()
    return {
        "work": begin_work(Project(project.root), done.character.id).folder.name,
        "report": done.report and context.share(done.report),
        "warnings": [note_of(finding) for finding in done.character.baked.warnings],
    }


def _rename(context: Context) -> None:
    names = context.request.choices
    options = IngestOptions(id=context.request.character, name=names.name, name_zh=names.name_zh, quick=True)
    ingest(context.project, options, context.progress, lambda: context.progress(POINT_OF_NO_RETURN))


def _arrange(context: Context) -> None:
    context.progress(POINT_OF_NO_RETURN)
    with context.project.lock(context.progress):
        arrange(context.project, context.request.order, context.request.character or None)


def _remove(context: Context) -> None:
    context.progress(POINT_OF_NO_RETURN)
    removal.remove(context.project, context.request.character, context.progress)


def _restore(context: Context) -> None:
    """Whatever has the copy's id is kept in its turn, so nothing is lost."""
    project, name = context.project, context.request.character
    if name not in [copy.name for copy in kept_copies(project)]:
        raise InputError(name, "no such copy is kept.", "Look at the roster again.")
    context.progress(POINT_OF_NO_RETURN)
    profile = monster_profile(read_tuning(project))
    removal.restore(
        project, profile, name, replace=context.request.choices.replace, progress=context.progress
    )


JOBS: dict[str, Callable[[Context], object]] = {
    "bake": _bake,
    "source": _source,
    "reference": _reference,
    "trial": _trial,
    "glb": _rigged_glb,
    "zip": _site_zip,
    "save": _save,
    "rename": _rename,
    "arrange": _arrange,
    "remove": _remove,
    "restore": _restore,
}
