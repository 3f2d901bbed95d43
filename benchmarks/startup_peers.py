"""Stock Pyodide, PyScript and JupyterLite, each set to run one program as its page opens."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

import platformdirs
from deno import find_deno_bin
from uv import find_uv_bin

from chalkcell.bundled import RUNTIME, bundle

PYSCRIPT = "0.7.31"
JUPYTERLITE = "0.8.8"  # Its kernel is made for the very Pyodide that Chalkcell uses.
NPM_PACKAGE = Path(__file__).resolve().parent.parent / "site/client/node_modules/pyodide"
CACHE = Path(platformdirs.user_cache_dir("chalkcell-benchmarks"))

_STOCK = """<!doctype html><meta charset="utf-8"><pre id="out"></pre><script type="module">
import {{ loadPyodide }} from "{pyodide}";
const stdout = (line) => out.append(line + "\\n");
const pyodide = await loadPyodide({{ stdout, packages: {wheels} }});
pyodide.runPython({code});
</script>"""
_PYSCRIPT = """<!doctype html><meta charset="utf-8"><pre id="out"></pre>
<script>console.log = (line) => out.append(line + "\\n")</script>
<link rel="stylesheet" href="{pyscript}/core.css">
<script type="module" src="{pyscript}/core.js"></script>
<script type="py" config='{{"interpreter": "{pyodide}"}}'>
{code}
</script>"""


def fill_cdn(folder: Path) -> None:
    """Lay it out like jsDelivr."""
    version = bundle().pyodide_version
    for path in (f"npm/pyodide@{version}", f"pyodide/v{version}/full"):
        shutil.copytree(NPM_PACKAGE, folder / path)


def stock(site: Path, cdn: str, code: str, wheels: list[str]) -> str:
    page = _STOCK.format(pyodide=_pyodide(cdn), code=json.dumps(code), wheels=json.dumps(wheels))
    (site / "stock.html").write_text(page)
    return "stock.html"


def pyscript(site: Path, cdn: str, cdn_folder: Path, code: str) -> str:
    home = CACHE / f"pyscript-{PYSCRIPT}"
    files = home / "node_modules/@pyscript/core/dist"
    if not files.exists():
        home.mkdir(parents=True, exist_ok=True)
        (home / "package.json").write_text("{}")
        _run(find_deno_bin(), "add", "--quiet", f"npm:@pyscript/core@{PYSCRIPT}", cwd=home)
    shutil.copytree(files, cdn_folder / "pyscript")
    page = _PYSCRIPT.format(pyscript=f"{cdn}/pyscript", pyodide=_pyodide(cdn), code=code)
    (site / "pyscript.html").write_text(page, "utf-8")
    return "pyscript.html"


def jupyterlite(site: Path, cdn: str, cdn_folder: Path, code: str) -> str:
    """Its console, which is its lightest page."""
    home = CACHE / f"jupyterlite-{JUPYTERLITE}"
    if not (home / "complete").exists():
        _install_jupyterlite(home)
    shutil.copytree(home / "site", site / "lite")
    distribution = cdn_folder / f"pyodide/v{bundle().pyodide_version}/full"
    shutil.copytree(home / "wheels", distribution, dirs_exist_ok=True)
    settings_file = site / "lite/jupyter-lite.json"
    settings = json.loads(settings_file.read_bytes())
    plugins = settings["jupyter-config-data"].setdefault("litePluginSettings", {})
    kernel = plugins.setdefault("@jupyterlite/pyodide-kernel-extension:kernel", {})
    kernel |= {"pyodideUrl": _pyodide(cdn), "disablePyPIFallback": True}
    settings_file.write_text(json.dumps(settings))
    return "lite/repl/index.html?" + urlencode({"kernel": "python", "code": code})


def _install_jupyterlite(home: Path) -> None:
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir(parents=True)
    programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    packages = [f"jupyterlite-{name}=={JUPYTERLITE}" for name in ("core", "pyodide-kernel")]
    _run(find_uv_bin(), "venv", "--quiet", "--python", sys.executable, home / "venv")
    _run(find_uv_bin(), "pip", "install", "--quiet", "--python", home / "venv", *packages)
    _download(["comm"], home / "pypi")  # The kernel would ask PyPI for it at every start.
    options = ["--apps=repl", "--no-sourcemaps", "--output-dir=site", "--log-level=WARN"]
    _run(programs / "jupyter-lite", "build", *options, cwd=home)
    _gather_kernel_wheels(home / "wheels")
    (home / "complete").touch()


def _gather_kernel_wheels(folder: Path) -> None:
    """The packages that its kernel takes from Pyodide's CDN: the same versions, from PyPI."""
    lock = json.loads((RUNTIME / "pyodide-lock.json").read_bytes())
    needed = ["micropip", "ipython", "jedi"]
    for name in needed:
        depends = [each.replace("_", "-") for each in lock["packages"][name]["depends"]]
        needed += [each for each in depends if each not in needed]
    entries = [lock["packages"][name] for name in needed]
    _download([f"{entry['name']}=={entry['version']}" for entry in entries], folder)
    for entry in entries:
        stem = f"{entry['name'].replace('-', '_')}-{entry['version']}-".lower()
        wheel = next(path for path in folder.iterdir() if path.name.lower().startswith(stem))
        entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))


def _download(requirements: list[str], folder: Path) -> None:
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
    _run(sys.executable, "-m", "pip", "download", *options, "--dest", folder, *requirements)


def _pyodide(cdn: str) -> str:
    return f"{cdn}/pyodide/v{bundle().pyodide_version}/full/pyodide.mjs"


def _run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, cwd=cwd, check=True, stdout=sys.stderr)
