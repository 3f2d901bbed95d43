"""Where a page gets Python and its packages, and the copies that the site itself holds."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote, urlsplit

from chalkcell.bundled import PYODIDE_FILES, Download, bundle
from chalkcell.packages import Packages, cdn, distribution_url

from .site_files import Files


class Runtime:
    def __init__(
        self, sources: Sequence[str], packages: Packages, archives: Sequence[Download]
    ) -> None:
        """`archives` are those of Chalkcell's own that only some courses need."""
        self.files: Files = {}
        self._sources = sources
        own, in_site = bundle().runtime, "site" in sources
        mirror = f"{cdn()}/npm/pyodide@{bundle().pyodide_version}/"
        self._required = [self._resource(own[name], mirror + name) for name in PYODIDE_FILES]
        self._required += [self._resource(own[name]) for name in ("kernel.zip", "worker.js")]
        wheels = [self._resource(wheel.file, wheel.url) for wheel in packages.wheels]
        snapshots = [each for each in packages.snapshots if each.is_public and in_site]
        prepared = [*packages.bytecode, *(each.files[-1] for each in snapshots)] if in_site else []
        on_demand = (bundle().micropip, bundle().data_feedback, *archives)
        self._shared = {
            "snapshot": self._resource(own["snapshot.bin"]) if in_site else None,
            "startup": self._resource(own["startup.bin"]) if in_site else None,
            "wheels": [*map(self._resource, on_demand), *wheels],
            "prepared": [self._resource(file) for file in prepared],
            "packageSnapshots": [each.for_worker() for each in snapshots],
            "packages": packages.for_worker(),
            "distribution": self._distribution(),
        }

    def for_page(self, feedback: Mapping[str, str]) -> dict[str, Any]:
        return {"files": self._required, "catalogue": dict(feedback), **self._shared}

    def connect_sources(self) -> list[str]:
        """For the Content-Security-Policy. `micropip.install` may ask any index."""
        if set(self._sources) == {"site"}:
            return []
        urls = [cdn(), *self._sources]
        return [
            "https:",
            *sorted({f"http://{urlsplit(u).netloc}" for u in urls if u[:5] == "http:"}),
        ]

    def _distribution(self) -> str | None:
        remote = next((source for source in self._sources if source != "site"), None)
        return distribution_url() if remote == "cdn" else remote

    def _resource(self, file: Download, on_cdn: str | None = None) -> dict[str, Any]:
        """A file with no address `on_cdn` is Chalkcell's own, and comes from the site alone."""
        urls = []
        for source in self._sources if on_cdn else ["site"]:
            if source == "site":
                path = f"python/{file.sha256[:12]}/{file.name}"
                self.files[path] = file.path
                urls.append(quote(path))
            elif source == "cdn":
                urls.append(on_cdn or "")
            else:
                urls.append(f"{source.rstrip('/')}/{quote(file.name)}")
        if on_cdn and file.name.endswith(".whl") and not {"cdn", "site"} & {*self._sources}:
            urls.append(on_cdn)  # A mirror of Pyodide has only the wheels that Pyodide builds.
        return {"name": file.name, "size": file.size, "sha256": file.sha256, "urls": urls}
