"""A web server that only this computer can reach."""

import asyncio
import contextlib
import socket
import threading
from collections.abc import Sequence

import click
import uvicorn
from starlette.types import ASGIApp

LOOPBACK = "127.0.0.1"


def listen(ports: Sequence[int]) -> socket.socket:
    """On the first of them that is free."""
    for port in ports:
        with contextlib.suppress(OSError):
            listener = socket.create_server((LOOPBACK, port))
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            return listener
    raise click.ClickException(f"port {ports[0]} is not free; choose another with --port")


class ServerThread:
    """Serves `app` until it is closed, and leaves the main thread free for long work."""

    def __init__(self, app: ASGIApp, listener: socket.socket) -> None:
        # Windows's default loop prints a traceback whenever a browser drops a connection.
        self.loop = asyncio.SelectorEventLoop()
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=1
        )
        self._uvicorn = uvicorn.Server(config)
        serving = self._uvicorn.serve([listener])
        self._thread = threading.Thread(
            target=self.loop.run_until_complete, args=[serving], daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()
        self.loop.close()
