"""A loopback server that follows Tripo's documented v3 protocol, bills like it, and fails on request."""

import io
import json
import struct
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

KEY = "tsk_made-up-for-the-tests"
TEXT, IMAGE = "generation/text-to-model", "generation/image-to-model"
CHECK, RIG, RETARGET = "animations/rig-check", "animations/rig", "animations/retarget"
FIELDS = {
    TEXT: {"prompt", "negative_prompt", "model", "face_limit", "texture", "pbr", "model_seed"},
    IMAGE: {"input", "model", "face_limit", "texture", "pbr", "model_seed"},
    CHECK: {"input"},
    RIG: {"input", "model", "rig_type", "spec", "out_format"},
    RETARGET: {"input", "animations", "animate_in_place", "export_with_geometry", "out_format"},
}
PRICES = {TEXT: 20, IMAGE: 30, CHECK: 0, RIG: 25, RETARGET: 30}
INPUTS = {CHECK: (TEXT, IMAGE), RIG: (TEXT, IMAGE), RETARGET: (RIG,)}
MODELS = {"v3.1-20260211", "P1-20260311", "P2-20260801", "v3.0-20260909", "v1.0-20240301"}


@dataclass
class Reply:
    status: int = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)
    hang_up: bool = False
    after_acting: bool = False
    """The request takes effect, and then this is sent in place of its answer."""


@dataclass
class Request:
    route: str
    target: str
    headers: dict
    body: bytes


def success(data):
    return Reply(body=json.dumps({"code": 0, "data": data}).encode())


def error(status, code, message="refused", headers=None, **options):
    body = json.dumps({"code": code, "message": message, "request_id": "r-1"}).encode()
    return Reply(status, body, headers or {}, **options)


def tiny_glb(label):
    text = json.dumps({"asset": {"version": "2.0", "generator": label}}).encode()
    text += b" " * (-len(text) % 4)
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text), len(text), b"JSON") + text


def picture(kind="PNG", shade=128):
    buffer = io.BytesIO()
    Image.new("L", (8, 8), shade).save(buffer, kind)
    return buffer.getvalue()


class Tripo:
    def __init__(self):
        self.origin = ""
        self.balance = 500.0
        self.requests = []
        self.tasks = {}
        self.uploads = []
        self.faults = defaultdict(list)
        """Replies that the next requests get, by route ("tasks" and "cdn" stand for all of theirs)."""
        self.courses = defaultdict(list)
        """What the polls of a route's next task report before it succeeds."""
        self.check = {"riggable": True, "rig_type": "biped"}
        self.animated = [tiny_glb(RETARGET)]
        self.signature = 0
        """Only the newest download address works."""

    @property
    def spent(self):
        return sum(task["price"] for task in self.tasks.values())

    def sent(self, route):
        return [request for request in self.requests if request.route == route]

    def bodies(self, route):
        return [json.loads(request.body) for request in self.sent(route)]

    def answer(self, target, headers, body):
        path, _, query = target.lstrip("/").removeprefix("v3/").partition("?")
        route = path.split("/")[0] if path.startswith(("tasks/", "cdn/")) else path
        self.requests.append(Request(route, target, headers, body))
        fault = self.faults[route].pop(0) if self.faults[route] else None
        if fault and not fault.after_acting:
            return fault
        if route == "cdn":
            return self._file(path, query)
        if headers.get("authorization") != f"Bearer {KEY}":
            return error(401, 1002, f"invalid key {headers.get('authorization')}")
        reply = self._act(route, path, body)
        return fault or reply

    def _act(self, route, path, body):
        if route == "account/balance":
            return success({"balance": self.balance - self.spent, "frozen": 0})
        if route == "files":
            self.uploads.append(body)
            return success({"file_token": "file-1"}) if b'name="file"' in body else error(400, 1003)
        if route == "tasks":
            return self._poll(path.removeprefix("tasks/"))
        return self._create(route, json.loads(body)) if route in FIELDS else Reply(404, b"<h1>Not found</h1>")

    def _create(self, route, body):
        if problem := self._problem(route, body):
            return error(400, 1004, problem)
        if route not in (CHECK, RETARGET) and body.get("model") not in MODELS:
            return error(400, 2015, "retired version")
        if self.balance - self.spent < PRICES[route]:
            return error(403, 2010, "not enough credits")
        task_id = f"task-{len(self.tasks) + 1}"
        course = self.courses.pop(route, [])
        self.tasks[task_id] = {"route": route, "body": body, "price": PRICES[route], "course": course}
        return success({"task_id": task_id})

    def _problem(self, route, body):
        if unknown := body.keys() - FIELDS[route]:
            return f"unknown fields {unknown}"
        if len(body.get("prompt", "")) > 1024 or len(body.get("negative_prompt", "")) > 255:
            return "prompt too long"
        if route == IMAGE and not (self.uploads and body["input"] == "file-1"):
            return "unknown file"
        source = self.tasks.get(body.get("input"), {})
        if route in INPUTS and (source.get("route") not in INPUTS[route] or source["course"]):
            return "input is not a finished task of the right kind"
        if route == RETARGET:
            prefix = "preset:biped:" if source["body"]["model"].startswith("v1.0") else "preset:"
            if not set(body["animations"]) <= {prefix + clip for clip in ("idle", "run", "slash")}:
                return "unknown preset"
        return None

    def _poll(self, task_id):
        task = self.tasks.get(task_id)
        if task is None:
            return error(404, 2001, "task not found")
        if task["course"] and task["course"][0]["status"] in ("queued", "running", "unknown"):
            return success(task["course"].pop(0))
        if task["course"]:
            task["price"] = 0
            return success(task["course"][0])
        output = self.check if task["route"] == CHECK else self._addresses(task_id, task["route"])
        return success(
            {"status": "success", "progress": 100, "output": output, "credits_consumed": task["price"]}
        )

    def _addresses(self, task_id, route):
        self.signature += 1

        def address(name):
            return f"{self.origin}/cdn/{task_id}/{name}?signature={self.signature}"

        if route == RETARGET and len(self.animated) > 1:
            return {"model_urls": [address(index) for index in range(len(self.animated))]}
        return {"model_url": address(0)} | (
            {"rendered_image_url": address("picture")} if route == TEXT else {}
        )

    def _file(self, path, query):
        _, task_id, name = path.split("/")
        route = self.tasks[task_id]["route"]
        if query != f"signature={self.signature}":
            return Reply(403, b"<Error>Request has expired</Error>")
        if name == "picture":
            return Reply(body=picture("WEBP"))
        return Reply(body=self.animated[int(name)] if route == RETARGET else tiny_glb(route))


@contextmanager
def running_tripo():
    tripo = Tripo()

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            reply = tripo.answer(self.path, {name.lower(): text for name, text in self.headers.items()}, body)
            if reply.hang_up:
                return
            with suppress(ConnectionError):
                self.send_response(reply.status)
                for name, text in ({"Content-Length": len(reply.body)} | reply.headers).items():
                    self.send_header(name, str(text))
                self.end_headers()
                self.wfile.write(reply.body)

        do_GET = do_POST = respond  # noqa: N815

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    tripo.origin = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
    try:
        yield tripo
    finally:
        server.shutdown()
        server.server_close()
