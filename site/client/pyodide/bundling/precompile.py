"""Compiles the bytecode that makes Python start quickly. The bundler runs this inside Pyodide."""

import importlib.util
import io
import marshal
import sys
import zipfile
from collections import defaultdict
from pathlib import Path

import chalkcell_kernel.jobs  # noqa: F401  What it imports is what a start needs.
from chalkcell_pyodide import LIBRARY

MADE = Path("/made")  # Every file in it becomes one of the runtime's.
KERNEL, AUTHORING = "kernel.zip", "authoring.bin"
DATA_FEEDBACK, LOCATING, PYTEST = "feedback-on-data.zip", "locating.zip", "pytest-bytecode.zip"
# A file goes in the archive of the first of these that its path starts with, or else in `KERNEL`.
ARCHIVES = {
    # Only `build`, `check` and `import` use these, so only the sandbox is given them.
    "chalkcell_kernel/mutation/": AUTHORING,
    "chalkcell_kernel/importing/": AUTHORING,
    "chalkcell_kernel/forbid_entries.": AUTHORING,
    "chalkcell_kernel/package_preparation.": AUTHORING,
    # With these, a right answer that gives a small array needs no download.
    "chalkcell_grader/adapters/__init__.": KERNEL,
    "chalkcell_grader/adapters/numpy_adapter.": KERNEL,
    "chalkcell_grader/adapters/drawing_watch.": KERNEL,
    # The rest are downloaded when first needed.
    "chalkcell_grader/adapters/": DATA_FEEDBACK,
    "chalkcell_grader/data_values/": DATA_FEEDBACK,
    "chalkcell_grader/errors/data/": DATA_FEEDBACK,
    "chalkcell_grader/judging/data/": DATA_FEEDBACK,
    "chalkcell_grader/feedback/data_text.": DATA_FEEDBACK,
    "chalkcell_locating/": LOCATING,
    "chalkcell_grader/locating/": LOCATING,
    "chalkcell_pytest/": PYTEST,
    "chalkcell_grader/learner_tests/": PYTEST,
}
# `import` copies definitions from this into exercises, so it needs the text.
QUOTED = "chalkcell_kernel/importing/case_prelude.py"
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
    members: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path in sorted(Path("/kernel").rglob("*.py")):
        name = path.relative_to("/kernel").as_posix()
        archive = next((it for start, it in ARCHIVES.items() if name.startswith(start)), KERNEL)
        loaded_from = KERNEL if archive == AUTHORING else archive
        members[archive][name + "c"] = bytecode(path.read_bytes(), f"/lib/{loaded_from}/{name}")
    members[AUTHORING][QUOTED] = Path("/kernel", QUOTED).read_bytes()
    for name in (f"{module}.py" for module in COMMON):
        source = library.read(name)  # `inspect` looks for it beside the bytecode.
        members[KERNEL] |= {name: source, name + "c": bytecode(source, f"{LIBRARY}/{name}")}
    kernel = appendix(b"", members.pop(KERNEL))
    (MADE / KERNEL).write_bytes(kernel)
    (MADE / AUTHORING).write_bytes(appendix(kernel, members.pop(AUTHORING)))
    for archive, own in members.items():
        with (MADE / archive).open("a+b") as file:  # pytest's is there already.
            file.seek(0)
            file.write(appendix(file.read(), own))
    (MADE / "startup.bin").write_bytes(appendix(Path(LIBRARY).read_bytes(), startup))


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
