"""Compiles the bytecode that makes Python start quickly. The bundler runs this inside Pyodide."""

import importlib.util
import io
import marshal
import sys
import zipfile
from pathlib import Path

import chalkcell_kernel.jobs  # noqa: F401  What it imports is what a start needs.
from chalkcell_pyodide import LIBRARY

KERNEL = "/lib/kernel.zip"
# Only `build` and `check` use these, so only the sandbox is given them.
AUTHORING = (
    "chalkcell_kernel/mutation/",
    "chalkcell_kernel/forbid_entries.",
    "chalkcell_kernel/package_preparation.",
)
# These go with pytest, which only an exercise of tests downloads.
PYTEST = "/lib/pytest-bytecode.zip"
WITH_PYTEST = ("chalkcell_pytest/", "chalkcell_grader/learner_tests/")
# The search for a faulty line is downloaded when a learner first asks for it.
LOCATING = "/lib/locating.zip"
WITH_LOCATING = ("chalkcell_locating/", "chalkcell_grader/locating/")
# Tables, figures and large arrays. A worker gets these when a result first holds one.
DATA = "/lib/feedback-on-data.zip"
WITH_DATA = (
    "chalkcell_grader/adapters/",
    "chalkcell_grader/data_values/",
    "chalkcell_grader/judging/data/",
    "chalkcell_grader/feedback/data_text.",
)
# With these, a right answer that gives a small array needs no download.
NOT_WITH_DATA = ("__init__.py", "numpy_adapter.py", "drawing_watch.py")
# Not needed to start, but so common in lessons that their first import should be quick.
# They go in the kernel's archive, which is searched first.
COMMON = ("csv", "datetime", "decimal", "fractions", "numbers", "pprint", "statistics")


def main() -> None:
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    imported = {spec.origin for spec in specs if spec}  # A frozen module names no file here.
    library = zipfile.ZipFile(LIBRARY)
    startup = {
        name + "c": bytecode(library.read(name), f"{LIBRARY}/{name}")
        for name in sorted(library.namelist())
        if f"{LIBRARY}/{name}" in imported
    }
    own = sorted(path.relative_to("/kernel").as_posix() for path in Path("/kernel").rglob("*.py"))
    sources = [(name, Path("/kernel", name).read_bytes(), KERNEL) for name in own]
    sources += [(f"{name}.py", library.read(f"{name}.py"), LIBRARY) for name in COMMON]
    common: dict[str, bytes] = {}
    authoring: dict[str, bytes] = {}
    with_pytest: dict[str, bytes] = {}
    locating: dict[str, bytes] = {}
    with_data: dict[str, bytes] = {}
    for name, source, origin in sources:
        is_common = "/adapters/" in name and name.endswith(NOT_WITH_DATA)
        if name.startswith(WITH_DATA) and not is_common:
            with_data[name + "c"] = bytecode(source, f"{DATA}/{name}")
            continue
        if name.startswith(WITH_LOCATING):
            locating[name + "c"] = bytecode(source, f"{LOCATING}/{name}")
            continue
        if name.startswith(WITH_PYTEST):
            with_pytest[name + "c"] = bytecode(source, f"{PYTEST}/{name}")
            continue
        members = authoring if name.startswith(AUTHORING) else common
        members |= {name: source, name + "c": bytecode(source, f"{origin}/{name}")}
    kernel = appendix(b"", common)
    Path("/tmp/kernel.zip").write_bytes(kernel)
    Path("/tmp/locating.zip").write_bytes(appendix(b"", locating))
    Path("/tmp/authoring.bin").write_bytes(appendix(kernel, authoring))
    Path("/tmp/feedback-on-data.zip").write_bytes(appendix(b"", with_data))
    with Path("/tmp/pytest-bytecode.zip").open("r+b") as archive:
        archive.write(appendix(archive.read(), with_pytest))
    Path("/tmp/startup.bin").write_bytes(appendix(Path(LIBRARY).read_bytes(), startup))


def appendix(original: bytes, members: dict[str, bytes]) -> bytes:
    """Bytes that, placed after a zip file, add members to it.

    A zip file is read from its end. The appendix has the new members and a directory of old and
    new alike, so the original can come unchanged from any source, and its members stay where a
    snapshot remembers them, with the appendix or without.
    """
    buffer = io.BytesIO(original)
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.start_dir = len(original)
        for name, content in members.items():
            # A bare `ZipInfo` has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()[len(original) :]


def bytecode(source: bytes, filename: str) -> bytes:
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    code = compile(source, filename, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


main()
