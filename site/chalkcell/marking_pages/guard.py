"""Lets through only requests from the page at the printed address."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chalkcell.loopback import LOOPBACK

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_REFUSAL = "Open the whole address that `chalkcell mark` printed. It changes with each start."


class Guard:
    """The secret is in the path. A cookie would go to every other port of this computer too."""

    def __init__(self, app: ASGIApp, secret: str, port: int) -> None:
        self._app, self._secret = app, secret.encode()
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {LOOPBACK + suffix, "localhost" + suffix}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        app = self._app if self._allows(scope) else PlainTextResponse(_REFUSAL, 403)
        await app(scope, receive, with_headers)

    def _allows(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, given = headers.get("host"), scope["path"][1:].partition("/")[0]
        own = f"http://{host}"
        # A browser names the origin of every request that can change something.
        origin = headers.get("origin", own if scope["method"] in ("GET", "HEAD") else None)
        knows_secret = secrets.compare_digest(given.encode(errors="replace"), self._secret)
        return knows_secret and host in self._hosts and origin == own
