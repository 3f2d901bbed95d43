"""Compiles the bytecode that makes Python start quickly. The bundler runs this inside Pyodide."""

import importlib.util
import io
import marshal
import sys
import zipfile
from pathlib import Path

import chalkcell_kernel.jobs  # noqa: F401  What it imports is what a start needs.
from chalkcell_kernel.snapshots import LIBRARY

STDLIB = Path(LIBRARY)
# Not needed to start, but so common in lessons that their first import should be quick.
# They go in the kernel's archive, which is searched first.
COMMON = ("csv", "datetime", "decimal", "fractions", "numbers", "pprint", "statistics")


def main() -> None:
    Path("/tmp/startup.bin").write_bytes(stdlib_appendix())
    with zipfile.ZipFile("/tmp/kernel.zip", "w") as archive, zipfile.ZipFile(STDLIB) as library:
        for path in sorted(Path("/kernel").rglob("*.py")):
            if path.name != "precompile.py":
                name = path.relative_to("/kernel").as_posix()
                add(archive, name, path.read_bytes())
                add(archive, name + "c", bytecode(path.read_bytes(), f"/lib/kernel.zip/{name}"))
        for name in (f"{module}.py" for module in COMMON):
            add(archive, name, library.read(name))
            add(archive, name + "c", bytecode(library.read(name), f"{STDLIB}/{name}"))


def stdlib_appendix() -> bytes:
    """Bytes that, placed after the standard library's zip file, add bytecode to it.

    A zip file is read from its end. The appendix has the new members and a directory of old and
    new alike, so the library itself can come unchanged from any source.
    """
    original = STDLIB.read_bytes()
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    files = {spec.origin for spec in specs if spec}  # A frozen module names no file here.
    buffer = io.BytesIO(original)
    with zipfile.ZipFile(STDLIB) as library, zipfile.ZipFile(buffer, "a") as archive:
        archive.start_dir = len(original)
        for name in sorted(library.namelist()):
            if f"{STDLIB}/{name}" in files:
                add(archive, name + "c", bytecode(library.read(name), f"{STDLIB}/{name}"))
    return buffer.getvalue()[len(original) :]


def bytecode(source: bytes, filename: str) -> bytes:
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    code = compile(source, filename, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    # A bare `ZipInfo` has a fixed date, so the same sources give the same bytes.
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=9)
