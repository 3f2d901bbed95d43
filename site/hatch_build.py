"""Fills `chalkcell/static` when the wheel is built, so that building a course downloads nothing."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from deno import find_deno_bin
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MICROPIP = "micropip-0.11.1-py3-none-any.whl"


class BundleClient(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        site = Path(self.root, "site")
        runtime = site / "chalkcell" / "static" / "runtime"
        if not (runtime / MICROPIP).exists():
            requirement = "==".join(MICROPIP.split("-")[:2])
            download = ["download", "--quiet", "--no-deps", "--only-binary=:all:"]
            # It is for Pyodide's Python, which may be newer than this one.
            target = ["--ignore-requires-python", "--dest", str(runtime), requirement]
            subprocess.run([sys.executable, "-m", "pip", *download, *target], check=True)
        # pip's build environment is on PATH, but not where `find_deno_bin` looks.
        deno = shutil.which("deno") or find_deno_bin()
        bundle = [deno, "run", "--quiet", "--allow-all", "--frozen", "bundle.ts"]
        subprocess.run(bundle, cwd=site / "client", check=True)
