"""`chalkcell serve`"""

import mimetypes
import socket
import threading
from pathlib import Path

import click
import uvicorn
import watchfiles
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ..building import build_site
from ..problems import Refused
from .reporting import FOLDER, report


@click.command("serve")
@click.argument("course", type=FOLDER)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def command(course: Path, port: int) -> None:
    """Serve COURSE on this computer, and rebuild it when it changes."""
    _, files = build_site(course, offline=False)

    def rebuild() -> None:
        nonlocal files
        for _ in watchfiles.watch(course):
            try:
                _, files = build_site(course, offline=False)
            except Refused as refusal:
                report(refusal.problems)

    def respond(request: Request) -> Response:
        path = request.path_params["path"]
        if f"{path}/index.html" in files:
            return RedirectResponse(f"{request.url.path}/")
        path += "index.html" if path[-1:] in ("", "/") else ""
        if (content := files.get(path)) is None:
            return Response("Not found", 404)
        body = content.read_bytes() if isinstance(content, Path) else content
        return Response(body, media_type=mimetypes.guess_type(path)[0])

    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise click.ClickException(
            f"port {port} is not free; choose another with --port"
        ) from error
    threading.Thread(target=rebuild, daemon=True).start()
    click.echo(f"Serving at http://127.0.0.1:{listener.getsockname()[1]}/ (Ctrl+C stops it)")
    app = Starlette(routes=[Route("/{path:path}", respond)])
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
