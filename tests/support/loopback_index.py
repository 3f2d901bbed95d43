"""A package index and a distribution of Pyodide on loopback, which hold what a test puts there."""

import base64
import hashlib
import io
import zipfile

from chalkcell.packages import pyodide_distribution
from support.browsing import Host
from support.loopback_cdn import DISTRIBUTION, wheel

PURE = "py3-none-any"
_PYTHON = "cp" + "".join(pyodide_distribution.python_version().split(".")[:2])
COMPILED = f"{_PYTHON}-{_PYTHON}-pyemscripten_{pyodide_distribution.abi_version()}_wasm32"


class WheelSources:
    """While it exists, Chalkcell knows no other index, CDN or cache."""

    def __init__(self, monkeypatch, folder):
        self.files, self.distribution = {}, {}
        self.index_status = self.cdn_status = 200
        self.login = None
        self._links = {}
        self._monkeypatch, self._folder, self._computers = monkeypatch, folder, 0
        self._host = Host(None, intercept=self._answer)
        self.origin, self.requests, self.close = (
            self._host.origin,
            self._host.requests,
            self._host.close,
        )
        listed = pyodide_distribution._pyodide_lock() | {"packages": self.distribution}
        monkeypatch.setattr(pyodide_distribution, "_pyodide_lock", lambda: listed)
        for name in ("UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("UV_NO_CONFIG", "1")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"{self.origin}/simple")
        monkeypatch.setenv("CHALKCELL_CDN", self.origin)
        self.use_another_computer()

    def use_another_computer(self):
        self._computers += 1
        self.cache = self._folder / f"cache-{self._computers}"
        self._monkeypatch.setenv("CHALKCELL_CACHE", str(self.cache))
        self._monkeypatch.setenv("UV_CACHE_DIR", str(self.cache / "uv"))
        self.requests.clear()

    def publish(self, name, version, *requires, tag=PURE, yanked=False, code="", **options):
        file = f"{name}-{version}-{tag}.whl"
        content = self.files[f"/files/{file}"] = wheel(
            name, version, code, tag, requires, **options
        )
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            metadata = archive.read(f"{name}-{version}.dist-info/METADATA")
        self.files[f"/files/{file}.metadata"] = metadata
        links = self._links.setdefault(name, {})
        marks = 'data-core-metadata="true"' + ' data-yanked=""' * yanked
        links[file] = f'<a href="/files/{file}#sha256={_hash(content)}" {marks}>{file}</a>'
        self.files[f"/simple/{name}/"] = "".join(links.values()).encode()

    def build_in_pyodide(self, name, version, *requires, tag=COMPILED, depends=(), imports=None):
        file = f"{name}-{version}-{tag}.whl"
        content = self.files[DISTRIBUTION + file] = wheel(name, version, "# Built", tag, requires)
        self.distribution[name] = {
            "file_name": file,
            "sha256": _hash(content),
            "depends": list(depends),
            "imports": imports or [name],
            "package_type": "package",
        }

    def asked_of_cdn(self):
        return [path for path in self.requests if path.startswith(DISTRIBUTION)]

    def _answer(self, handler):
        path, body = handler.path, self.files.get(handler.path)
        status = self.cdn_status if path.startswith(DISTRIBUTION) else self.index_status
        basic = self.login and f"Basic {base64.b64encode(self.login.encode()).decode()}"
        if basic and handler.headers["Authorization"] != basic:
            status = 401
        if status != 200 or body is None:
            handler.send_error(404 if status == 200 else status)
            return True
        handler.send_response(200)
        handler.send_header("Content-Type", "text/html")
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        handler.wfile.write(body)
        return True


def _hash(content):
    return hashlib.sha256(content).hexdigest()
