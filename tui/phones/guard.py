"""Checks made on every request before it is read, and headers added to every response."""

from collections.abc import Collection
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 256 * 1024
REQUESTS_A_SECOND = 40
LONGEST_BURST = 400

_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> PlainTextResponse | None:
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return PlainTextResponse("Use the link that Tableside shows.", 421)
        if method in ("GET", "HEAD"):
            return None
        if headers.get("origin") != f"http://{host}":
            return PlainTextResponse("That came from another site.", 403)
        if "transfer-encoding" in headers:  # with a length, the server reads no more than it says
            return PlainTextResponse("A request must give its length.", 411)
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return PlainTextResponse("That is too long to send.", 413)
        return None


class Rate:
    """Allows a burst, and after it a steady number of requests a second."""

    def __init__(self) -> None:
        self._busy_until = 0.0

    def allows(self) -> bool:
        now = monotonic()
        busy_until = max(self._busy_until, now) + 1 / REQUESTS_A_SECOND
        if is_allowed := busy_until - now <= LONGEST_BURST / REQUESTS_A_SECOND:
            self._busy_until = busy_until
        return is_allowed
