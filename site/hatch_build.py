"""Fills `chalkcell/static` when the wheel is built, so that building a course downloads nothing."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from deno import find_deno_bin
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MICROPIP = "micropip==0.11.1"
# For exercises in which the learner writes tests. `chalkcell_pytest` uses some of pytest's insides.
PYTEST = ("pytest==9.2.0", "pluggy==1.7.0", "iniconfig==2.3.1", "pygments==2.21.1")


def download(folder: Path, *requirements: str) -> None:
    """Leaves these wheels in the folder, and no others."""
    names = {f"{each.replace('==', '-')}-py3-none-any.whl" for each in requirements}
    if {path.name for path in folder.glob("*.whl")} == names:
        return
    for path in folder.glob("*.whl"):
        path.unlink()
    options = ["download", "--quiet", "--no-deps", "--only-binary=:all:"]
    # They are for Pyodide's Python, which may be newer than this one.
    target = ["--ignore-requires-python", "--dest", str(folder), *requirements]
    subprocess.run([sys.executable, "-m", "pip", *options, *target], check=True)


class BundleClient(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        site = Path(self.root, "site")
        download(site / "chalkcell" / "static" / "runtime", MICROPIP)
        download(site / ".wheels", *PYTEST)
        # pip's build environment is on PATH, but not where `find_deno_bin` looks.
        deno = shutil.which("deno") or find_deno_bin()
        bundle = [deno, "run", "--quiet", "--allow-all", "--frozen", "bundle.ts"]
        subprocess.run(bundle, cwd=site / "client", check=True)
