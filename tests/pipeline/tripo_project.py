"""A project wired to the loopback Tripo. No other test code ever sets a key."""

import json
import os
from contextlib import contextmanager, nullcontext

import pytest
import tomlkit

from pipeline.games.monster_block.tuning import read_tuning
from pipeline.project import Project
from pipeline.tripo.client import Clock
from pipeline.tripo.generate import Order, generate_character
from pipeline.tripo.subject import from_prompt
from tests.pipeline.tripo_server import KEY, running_tripo

PROMPT = "a purple toy axolotl"
AXOLOTL = from_prompt(PROMPT)


class Generator:
    def __init__(self, root, tripo):
        self.root, self.tripo = root, tripo
        self.folder = root / "source_assets" / "tripo" / "axel"
        self.now = 1_800_000_000.0
        self.waits, self.quotes, self.shown = [], [], []
        self.on_wait = lambda: None

    def configure(self, **settings):
        path = self.root / "source_assets" / "site.toml"
        document = tomlkit.parse(path.read_text())
        document["tripo"].update(settings)
        path.write_text(tomlkit.dumps(document))
        assert Project(self.root).site.tripo.base_url.startswith("http://127.0.0.1:")

    def run(self, subject=AXOLOTL, agree=None, **options):
        """Runs on a clock that only moves when the client waits."""
        return generate_character(
            Project(self.root),
            Order("axel", subject, **options),
            read_tuning(Project(self.root)).character.max_triangles,
            agree or self.quotes.append,
            lambda: nullcontext(self.shown.append),
            Clock(lambda: self.now, self._wait),
        )

    def refusal(self, kind, **options):
        with pytest.raises(kind) as caught:
            self.run(**options)
        return str(caught.value)

    def record(self):
        return json.loads((self.folder / "job.json").read_text())

    def kept(self):
        return sorted(path.name for path in self.folder.iterdir())

    def _wait(self, seconds):
        self.waits.append(seconds)
        self.now += seconds
        self.on_wait()


@contextmanager
def open_generator(project, monkeypatch):
    with running_tripo() as tripo:
        generator = Generator(project.root, tripo)
        # The address first and the key second: without a key, the client sends nothing anywhere.
        generator.configure(base_url=f"{tripo.origin}/v3")
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("TRIPO_API_KEY", KEY)
        yield generator
