"""Serves the last good site from memory, and tells open pages of each change."""

import asyncio
import hashlib
import json
import socket
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from chalkcell.bundled import STATIC
from chalkcell.loopback import LOOPBACK, ServerThread
from chalkcell.media_types import MEDIA_TYPES
from chalkcell.render.site_files import Files

_NO_PAGE = b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Chalkcell</title>
"""


class ShownWarning(NamedTuple):
    """A problem that does not stop a build."""

    lesson: str | None  # Its name in the site.
    text: str


@dataclass(frozen=True)
class _State:
    files: Files = field(default_factory=dict)
    problems: Sequence[str] = ()
    warnings: Sequence[ShownWarning] = ()

    def news_for(self, page: str) -> dict[str, object]:
        lesson = page.split("/")[1:2]
        warnings = [
            warning.text
            for warning in sorted(self.warnings, key=lambda warning: [warning.lesson] != lesson)
        ]
        return {"version": self.version_of(page), "problems": self.problems, "warnings": warnings}

    def version_of(self, page: str) -> str:
        """A page names what it uses by hash, so it changes whenever any of that does."""
        content = self.files.get(page)
        return hashlib.sha256(content).hexdigest()[:16] if isinstance(content, bytes) else ""


class Server:
    """It runs in a thread of its own, so pages are served while the course is being built."""

    def __init__(self, listener: socket.socket) -> None:
        self._state = _State()
        self._stopping = False
        self._changed = asyncio.Event()
        app = Starlette(
            routes=[
                Route("/.preview/script.js", self._script),
                Route("/.preview/changes", self._changes),
                Route("/{path:path}", self._file),
            ],
            # Or a website could point a name of its own at loopback, and read the course.
            middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])],
        )
        self._thread = ServerThread(app, listener)

    def show(self, files: Files, warnings: Sequence[ShownWarning]) -> bool:
        """Returns whether anything has changed, as `show_problems` does."""
        return self._announce(_State(files, warnings=warnings))

    @property
    def warnings(self) -> Sequence[ShownWarning]:
        return self._state.warnings

    def show_problems(self, problems: Sequence[str]) -> bool:
        return self._announce(replace(self._state, problems=problems))

    def close(self) -> None:
        self._stopping = True
        self._announce(self._state)
        self._thread.close()

    def _announce(self, state: _State) -> bool:
        before, self._state = self._state, state
        changed, self._changed = self._changed, asyncio.Event()
        self._thread.loop.call_soon_threadsafe(changed.set)
        return state != before

    async def _script(self, _: Request) -> Response:
        return FileResponse(STATIC / "preview.js", media_type="text/javascript")

    async def _changes(self, request: Request) -> Response:
        page = request.query_params.get("page", "")

        async def events() -> AsyncIterator[str]:
            while True:
                changed, state = self._changed, self._state
                if self._stopping:
                    return
                yield f"retry: 500\ndata: {json.dumps(state.news_for(page))}\n\n"
                await changed.wait()

        return StreamingResponse(events(), media_type="text/event-stream")

    async def _file(self, request: Request) -> Response:
        state, path = self._state, request.path_params["path"]
        if f"{path}/index.html" in state.files:
            return RedirectResponse(quote(f"/{path}/"))
        if not path or path.endswith("/"):
            path += "index.html"
        content = state.files.get(path)
        # These have a hash in their name, so a reload need not fetch them again.
        is_lasting = content is not None and path.startswith(("assets/", "python/"))
        headers = {"Cache-Control": "max-age=86400, immutable" if is_lasting else "no-cache"}
        media_type = MEDIA_TYPES.guess_type(Path(path).name)[0] or "application/octet-stream"
        if isinstance(content, Path):
            return FileResponse(content, media_type=media_type, headers=headers)
        # A data file keeps its bytes, which the page checks, even if it is HTML.
        if content is not None and (media_type != "text/html" or path.startswith("files/")):
            return Response(content, media_type=media_type, headers=headers)
        query = f"page={quote(path)}&amp;version={state.version_of(path)}"
        script = f'<script type="module" src="/.preview/script.js?{query}"></script>'
        status = 200 if content else 404 if state.files else 503
        return Response((content or _NO_PAGE) + script.encode(), status, headers, "text/html")
