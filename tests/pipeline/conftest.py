import pytest

from pipeline.cast.options import IngestOptions
from pipeline.cast.wording import with_flags
from pipeline.games.monster_block.ingest import ingest
from pipeline.gltf.model import Model
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.support.errors import InputError
from pipeline.support.files import files_under
from tests.pipeline.editing import rebuilt


@pytest.fixture
def export(tmp_path):
    """Writes a model, or bytes, where an artist would keep it."""

    def write(content, name="figure.glb"):
        path = tmp_path / "exports" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(write_glb(content) if isinstance(content, Model) else content)
        return path

    return write


@pytest.fixture
def add(project, export):
    """A quick ingest of paths, models or bytes."""

    def run(*inputs, **options):
        files = tuple(export(each) if isinstance(each, Model | bytes) else each for each in inputs)
        return ingest(Project(project.root), IngestOptions(files, **{"quick": True} | options))

    return run


@pytest.fixture
def built_project(warm_project):
    rebuilt(warm_project)
    return warm_project


@pytest.fixture
def stored(project):
    return lambda: {file: file.read_bytes() for file in files_under(project.assets_dir)}


@pytest.fixture
def refusal(add, stored):
    """The message of an ingest that must be refused, with a remedy, and change nothing."""

    def run(*inputs, **options):
        before = stored()
        with pytest.raises(InputError) as caught:
            add(*inputs, **options)
        assert stored() == before
        assert caught.value.remedy.removesuffix("Nothing was changed.").strip()
        return with_flags(caught.value)

    return run
