"""What keeps an upgrade of Pyodide to one folder and one line."""

import json
import re
import zipfile

from chalkcell.bundled import RUNTIME, bundle
from support.courses import ROOT

CLIENT = ROOT / "site/client"
ADAPTER = CLIENT / "pyodide"
LOCK = json.loads((RUNTIME / "pyodide-lock.json").read_bytes())
INSIDES = (
    r"(?<!self)\._(module|api)\b|HEAPU?\d|MemorySnapshot|setInterruptBuffer|instantiateStreaming"
    r"|\b_pyodide\b|\bpyodide\.(?!ffi\b|http\b)(webloop|_)|\bzipimport\b|\bchalkcell_pyodide\b"
    r'|from "pyodide/|\bloadPyodide\b|\bPyodideAPI\b'
    r'|/pyodide/(?!adapter\.ts|shipped-snapshot\.ts|wasm-gc\.ts|bundling/)[\w-]+\.ts"'
)


def mentions(pattern, paths):
    return [
        f"{path.relative_to(ROOT)}: {found[0]}"
        for path in paths
        if (found := re.search(pattern, path.read_text("utf-8")))
    ]


def sources(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return [p for p in paths if p.suffix in (".py", ".ts") and "node_modules" not in p.parts]


def test_only_the_adapter_knows_pyodides_insides():
    assert mentions(INSIDES, sources(ADAPTER))
    outside = [path for path in sources("site", "grader") if ADAPTER not in path.parents]
    assert mentions(INSIDES, outside) == []


def test_no_code_states_a_version_that_comes_with_pyodide():
    major, minor, _ = LOCK["info"]["python"].split(".")
    versions = [bundle().pyodide_version, LOCK["info"]["abi_version"], LOCK["info"]["platform"]]
    pattern = "|".join(
        [*map(re.escape, versions), rf"(python|python-version=|cp){major}\.?{minor}"]
    )
    assert mentions(pattern, sources("site", "grader", "benchmarks", "tests")) == []


def test_micropip_is_the_release_that_pyodide_names():
    wheels = [path.name for path in RUNTIME.glob("*.whl")]
    assert wheels == [LOCK["packages"]["micropip"]["file_name"]]


def test_a_learner_downloads_no_mutation_code():
    names = zipfile.ZipFile(RUNTIME / "kernel.zip").namelist()
    assert "chalkcell_kernel/jobs.pyc" in names
    assert [name for name in names if "mutation" in name] == []
