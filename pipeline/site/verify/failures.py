"""What went wrong behind a game's page: requests that failed, what a policy refused, and script errors."""

from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Frame, Request

from pipeline.site.verify.results import expect

_LISTENER = """{
  const failures = (window.failuresSeen = []);
  addEventListener("securitypolicyviolation", (event) => {
    const what = event.blockedURI === "inline" ? "an inline block" : event.blockedURI;
    if (event.disposition === "enforce") failures.push(`${what}: refused by ${event.effectiveDirective}`);
  }, true);
  addEventListener("error", (event) => failures.push(`a script failed: ${event.message}`));
}"""
# A request that the page itself gave up, as it does on leaving or when a download begins.
_GIVEN_UP = "net::ERR_ABORTED"
# The listener names the directive as well.
_REFUSED_BY_POLICY = ("csp", "net::ERR_BLOCKED_BY_CSP")


class Failures:
    def __init__(self, context: BrowserContext) -> None:
        """Make it before the page opens."""
        self._requests: list[tuple[Request, str]] = []
        context.add_init_script(_LISTENER)
        context.on("requestfailed", lambda request: self._note(request, request.failure or "it failed"))
        context.on(
            "response",
            lambda reply: self._note(reply.request, f"HTTP {reply.status}") if reply.status >= 400 else None,
        )

    def check(self, frame: Frame) -> str:
        """Of the game's frame alone: the page around it is the deployer's own affair."""
        lines = [
            f"{_shortened(request.url, frame)}: {why}"
            for request, why in self._requests
            if _came_from(request, frame)
        ]
        lines = list(dict.fromkeys([*lines, *frame.evaluate("window.failuresSeen ?? []")]))
        remedy = "Check the upload, and the host's Content-Security-Policy and CORS headers."
        expect(not lines, "\n".join(["the browser did not get all that the page asked for.", *lines, remedy]))
        return "none failed, and no security policy refused anything"

    def _note(self, request: Request, why: str) -> None:
        if why not in (_GIVEN_UP, *_REFUSED_BY_POLICY):
            self._requests.append((request, why))


def _came_from(request: Request, frame: Frame) -> bool:
    # A new tab's first request has no frame yet.
    return not request.is_navigation_request() and not request.service_worker and request.frame == frame


def _shortened(address: str, frame: Frame) -> str:
    folder = urlsplit(frame.url)._replace(query="", fragment="").geturl().rpartition("/")[0]
    return address.removeprefix(f"{folder}/")
