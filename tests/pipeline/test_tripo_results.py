"""What Tripo delivers is found and understood, in each form that it takes and through a proxy."""

import select
import socket
import socketserver
import threading
from dataclasses import replace

import pytest

from devtools.figures import animated, idle, run, slash
from pipeline.gltf.read import read_model
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.project.recipe import read_recipe
from pipeline.support.errors import InputError, ServiceError
from tests.pipeline.tripo_project import open_generator
from tests.pipeline.tripo_server import RETARGET

NUMBERED = ["NlaTrack", "NlaTrack.001", "NlaTrack.002"]


@pytest.fixture
def generator(project, monkeypatch):
    with open_generator(project, monkeypatch) as opened:
        yield opened


@pytest.mark.parametrize("monster", ["munch", "bongo", "bolt"])
def test_numbered_clips_keep_the_order_that_was_asked_for(cli, generator, monster):
    characters = Project(generator.root).characters_dir
    model = read_model(characters / monster / "source" / f"{monster}.glb")
    names = dict(zip(["preset:idle", "preset:run", "preset:slash"], NUMBERED, strict=True))
    clips = tuple(replace(clip, name=names[clip.name]) for clip in model.clips if clip.name in names)
    generator.tripo.animated = [write_glb(replace(model, clips=clips[::-1]))]
    generator.run()

    resumed = cli("generate", "--id", "axel", "--quick", cwd=generator.root)

    assert resumed.returncode == 0, resumed.stderr
    recipe = read_recipe(characters / "axel" / "character.toml")
    assert [recipe.idle, recipe.run, recipe.claw] == NUMBERED


def test_a_file_for_each_clip_keeps_the_order_too(generator):
    generator.tripo.animated = [write_glb(animated(clip("NlaTrack"))) for clip in (idle, run, slash)]
    assert generator.run().clips == {
        "idle": "animated-1.glb",
        "run": "animated-2.glb",
        "claw": "animated-3.glb",
    }


@pytest.mark.parametrize("clips", [(slash(), idle(), run()), (idle(NUMBERED[0]), slash(NUMBERED[1]))])
def test_order_says_nothing_of_named_or_missing_clips(generator, clips):
    generator.tripo.animated = [write_glb(animated(*clips))]
    assert generator.run().clips == {}


@pytest.mark.parametrize("key", ["model_url", "model_urls", "model", "pbr_model", "base_model"])
@pytest.mark.parametrize("form", [str, lambda url: [url], lambda url: {"url": url}])
def test_the_result_is_found_under_any_key(generator, monkeypatch, key, form):
    usual = generator.tripo._addresses
    monkeypatch.setattr(
        generator.tripo, "_addresses", lambda *task: {"model": "v3.1", key: form(usual(*task)["model_url"])}
    )
    assert [file.read_bytes() for file in generator.run().files] == generator.tripo.animated


@pytest.mark.parametrize(
    ("rig", "setting", "sent"),
    [
        ("v3.0-20260909", "auto", True),
        ("v1.0-20240301", "auto", False),
        ("v3.0-20260909", False, False),
        ("v1.0-20240301", True, True),
    ],
)
def test_animating_in_place_is_a_setting_that_is_off_for_old_rigs(generator, rig, setting, sent):
    generator.configure(rig_model=rig, animate_in_place=setting)
    generator.run()
    assert generator.tripo.bodies(RETARGET)[0]["animate_in_place"] is sent


@pytest.fixture
def proxy(generator, monkeypatch):
    """A SOCKS5 proxy that leads to the loopback Tripo alone."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(64)
            self.request.sendall(server.greeting)
            if not self.request.recv(64):
                return
            server.relayed += 1
            self.request.sendall(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(("127.0.0.1", int(generator.tripo.origin.split(":")[2]))) as tripo:
                other = {tripo: self.request, self.request: tripo}
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.greeting, server.relayed, server.daemon_threads = b"\5\0", 0, True
        threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{server.server_address[1]}")
        yield server
        server.shutdown()


def test_it_works_through_a_socks_proxy(generator, proxy):
    assert generator.run().credits == 75
    assert proxy.relayed == len(generator.tripo.requests)


def test_a_proxy_that_speaks_no_socks_is_named(generator, proxy):
    proxy.greeting = b"HTTP/1.1 400 Bad Request\r\n\r\n"
    assert "does not answer in SOCKS5" in generator.refusal(ServiceError)


def test_a_proxy_of_an_unknown_kind_is_named_without_its_password(generator, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", generator.tripo.origin.replace("http://", "socks4://me:secret@"))
    message = generator.refusal(InputError)
    assert message.startswith("ALL_PROXY: ")
    assert "secret" not in message
