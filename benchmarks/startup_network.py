"""Static hosts on loopback that compress and cache alike for every contender, on one link."""

import functools
import gzip
import http.server
import mimetypes
import threading
import time
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

# As on jsDelivr and GitHub Pages.
CDN_CACHING = "public, max-age=31536000, immutable"
SITE_CACHING = "max-age=600"

_COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm"}
_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}
_PIECE_BYTES = 32_768


class Link:
    """The learner's connection, which all hosts share.

    A browser's own throttling misses what workers fetch, so the hosts do it.
    """

    def __init__(self) -> None:
        self.bits_per_second: float | None = None
        self.round_trip = 0.0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        if not self.bits_per_second:
            return
        with self._lock:
            # A sender that the scheduler woke a little late has not left the link idle.
            start = max(self._free_at, time.monotonic() - 0.02)
            done = self._free_at = start + size * 8 / self.bits_per_second
        time.sleep(max(done - time.monotonic(), 0))


@functools.cache
def _body(path: Path) -> bytes:
    content = path.read_bytes()
    return gzip.compress(content, 6) if path.suffix in _COMPRESSED else content


def serve(folder: Path, caching: str, link: Link) -> str:
    """Serve `folder` until the program ends, and return the origin."""

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def setup(self) -> None:
            time.sleep(2 * link.round_trip)  # The handshakes of TCP and TLS.
            super().setup()

        def do_GET(self) -> None:
            time.sleep(link.round_trip)
            path = folder / unquote(urlsplit(self.path).path).lstrip("/")
            if ".." in path.parts or not path.is_file():
                return self.send_error(404)
            unchanged = "If-None-Match" in self.headers
            self.send_response(304 if unchanged else 200)
            self.send_header("ETag", '"fixed"')
            self.send_header("Cache-Control", caching)
            self.send_header("Access-Control-Allow-Origin", "*")
            if unchanged:
                return self.end_headers()
            body = _body(path)
            kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(body)))
            if path.suffix in _COMPRESSED:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for at in range(0, len(body), _PIECE_BYTES):
                piece = body[at : at + _PIECE_BYTES]
                link.carry(len(piece))
                self.wfile.write(piece)

        def log_message(self, *_: Any) -> None:
            pass

    class Server(http.server.ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, *_: Any) -> None:
            pass  # A browser that closes hangs up on its connections.

    server = Server(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def compress_ahead(folder: Path) -> None:
    """So that no visit pays for the host's compression."""
    for path in folder.rglob("*"):
        if path.suffix in _COMPRESSED and path.is_file():
            _body(path)
