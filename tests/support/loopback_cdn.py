"""A loopback server laid out like jsDelivr, which can be made slow, broken or wrong."""

import io
import os
import re
import threading
from zipfile import ZipFile, ZipInfo

from chalkcell.bundled import PYODIDE_FILES, RUNTIME, bundle
from support.browsing import Host

NPM = f"/npm/pyodide@{bundle().pyodide_version}/"
DISTRIBUTION = f"/pyodide/v{bundle().pyodide_version}/full/"


class Cdn:
    """Serves `files` by their paths, in the way that `behave` names."""

    def __init__(self):
        self.files = {NPM + name: (RUNTIME / name).read_bytes() for name in PYODIDE_FILES}
        self._way, self._changed = "works", threading.Event()
        self._host = Host(None, intercept=self._answer)
        self.origin, self.requests = self._host.origin, self._host.requests
        self.environment = os.environ | {"CHALKCELL_CDN": self.origin}

    def behave(self, way):
        """Requests that are being held up then go on, or are dropped."""
        self._way, changed, self._changed = way, self._changed, threading.Event()
        changed.set()

    def close(self):
        self.behave("hangs up")
        self._host.close()

    def _answer(self, handler):
        way, changed, body = self._way, self._changed, self.files.get(handler.path)
        if way == "hangs":
            changed.wait()
        if way in ("hangs", "hangs up"):
            return True
        if body is None or way == "refuses":
            handler.send_error(404 if body is None else 503)
            return True
        if way == "changes a byte":
            body = body[:-1] + bytes([body[-1] ^ 1])
        elif way == "shows a login page":
            body = b"<h1>Log in to use this network</h1>"
        handler.send_response(200)
        handler.send_header("Access-Control-Allow-Origin", "*")
        handler.send_header("Cache-Control", "max-age=31536000, immutable")
        handler.send_header("Content-Length", str(len(body)))
        handler.send_header("Content-Type", _content_type(handler.path))
        handler.end_headers()
        sent = 0
        if way == "stalls midway":
            handler.wfile.write(body[: len(body) // 2])
            return changed.wait()
        while way == "trickles" and sent < len(body) and not changed.wait(0.2):
            sent += handler.wfile.write(body[sent : sent + 20_000])
        handler.wfile.write(body[sent:])
        return True


def _content_type(path):
    return "text/html" if path.endswith("/") else "application/octet-stream"


def wheel(name, version, code, tag="py3-none-any", requires=(), module=None):
    """The bytes of a wheel with one module, by default of its own name."""
    info = f"{name}-{version}.dist-info"
    metadata = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"]
    metadata += [f"Requires-Dist: {each}\n" for each in requires]
    extras = re.findall(r"extra == '(\w+)'", " ".join(requires))
    metadata += [f"Provides-Extra: {extra}\n" for extra in extras]
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr(ZipInfo(f"{module or name}/__init__.py"), code)
        archive.writestr(ZipInfo(f"{info}/METADATA"), "".join(metadata))
        archive.writestr(ZipInfo(f"{info}/WHEEL"), f"Wheel-Version: 1.0\nTag: {tag}\n")
        archive.writestr(ZipInfo(f"{info}/RECORD"), "")
    return buffer.getvalue()
