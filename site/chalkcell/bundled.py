"""The client and the Python runtime that come in the wheel."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

STATIC = Path(__file__).parent / "static"
RUNTIME = STATIC / "runtime"
PYODIDE_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


@dataclass(frozen=True)
class Download:
    """A file that a browser checks against its hash."""

    name: str
    size: int
    sha256: str
    path: Path


@dataclass(frozen=True)
class Bundle:
    pyodide_version: str
    scripts: list[str]  # The entry point, then what it imports at once.
    style: str
    runtime: dict[str, Download]

    @property
    def micropip(self) -> Download:
        return next(file for name, file in self.runtime.items() if name.startswith("micropip-"))

    @property
    def pytest(self) -> Download:
        """With the runner of a learner's tests."""
        return self.runtime["pytest-bytecode.zip"]

    @property
    def locating(self) -> Download:
        """The search for a faulty line."""
        return self.runtime["locating.zip"]

    @property
    def data_feedback(self) -> Download:
        """The comparison of tables, figures and large arrays."""
        return self.runtime["feedback-on-data.zip"]


@functools.cache
def bundle() -> Bundle:
    manifest = json.loads((STATIC / "manifest.json").read_bytes())
    runtime = {
        name: Download(name, file["size"], file["sha256"], RUNTIME / name)
        for name, file in manifest["runtime"].items()
    }
    return Bundle(manifest["pyodide"], manifest["scripts"], manifest["style"], runtime)
