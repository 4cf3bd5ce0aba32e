"""Lets in only the page that the printed address opened. Any site in the same browser can reach loopback."""

from dataclasses import dataclass
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The token is in the address, and the game has links to other sites.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = "Open the address that `monster-block studio` printed."


@dataclass(frozen=True)
class Guard:
    """The token is the path's first part. A cookie would also go to every other port of this machine."""

    app: ASGIApp
    port: int
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app if self._admits(scope) else PlainTextResponse(_REFUSAL, 403)
        await app({**scope, "root_path": f"/{self.token}"}, receive, with_headers)

    def _admits(self, scope: Scope) -> bool:
        headers, port = Headers(scope=scope), "" if self.port == 80 else f":{self.port}"
        host = headers.get("host")
        # A browser states the origin of whatever writes, and of any script's request from elsewhere.
        origins = (f"http://{host}", None) if scope["method"] in ("GET", "HEAD") else (f"http://{host}",)
        given = scope["path"].removeprefix("/").partition("/")[0]
        return (
            host in (f"127.0.0.1{port}", f"localhost{port}")
            and headers.get("origin") in origins
            and compare_digest(given.encode(errors="replace"), self.token.encode())
        )
