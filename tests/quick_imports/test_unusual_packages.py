"""Packages with awkward habits give the same results with and without snapshots, after any job."""

import hashlib
import io
import zipfile
from dataclasses import replace

import pytest

from chalkcell.bundled import Download
from chalkcell.course.attachments import Attachment
from chalkcell.course.course_folder import read_course
from chalkcell.packages import fetch_packages
from chalkcell.packages.wheel_set import Wheel
from chalkcell.quick_imports.preparing import with_quick_imports
from chalkcell.quick_imports.wheel_tests import without_tests
from chalkcell.sandbox.pool import Answer, Sandbox
from chalkcell_grader.running.rules import Rules
from support.courses import make_course, write
from support.loopback_cdn import wheel

SLOW = "import time\nbegan = time.monotonic()\nwhile time.monotonic() < began + 0.3: pass"
VERSION = "import importlib.metadata\nVERSION = importlib.metadata.version(__name__)\n"
PACKAGES = {
    "shed": {
        "shed/__init__.py": VERSION + "size = 'small'",
        "shed/size.py": "",
        "shed/rake.py": "TEETH = 12",
        "shed/tools/__init__.py": "",
        "shed/tools/hoe.py": "WIDTH = 5",
        "shed/skipping.py": "raise BaseException('skipped')",
        "shed/aborting.py": "import os\nos.abort()",
        "shed/slow.py": SLOW,
        "shed/slower.py": SLOW,
        "shed/门.py": "OPEN = True",
        "shed-1.0.data/purelib/shed/moved.py": "WHERE = 'data'",
    },
    "hose": {"hose.py": VERSION + "import shed"},
    "lottery": {"lottery/__init__.py": "import random\nDRAWN = {'first': random.random()}"},
}


def wheel_of(name, files):
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(wheel(name, "1.0", ""))) as plain,
        zipfile.ZipFile(buffer, "w") as archive,
    ):
        archive.comment = b"Packed with a comment"
        about = {path: plain.read(path) for path in plain.namelist() if ".dist-info/" in path}
        for path, content in (files | about).items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def shed_course(folder, *names):
    wheels = {f"{name}-1.0-py3-none-any.whl": wheel_of(name, PACKAGES[name]) for name in names}
    lesson = "# One\n```python run\nimport shed\n```\n"
    return read_course(write(make_course(folder, lesson, f"packages: {list(wheels)}"), wheels))


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    course, told = shed_course(tmp_path_factory.mktemp("shed"), *PACKAGES), []
    return with_quick_imports(course, fetch_packages(course), told.append), told


@pytest.fixture(
    scope="module", params=["snapshots", pytest.param("ordinary", marks=pytest.mark.exhaustive)]
)
def sandbox(request, prepared):
    packages = prepared[0] if request.param == "snapshots" else replace(prepared[0], snapshots=[])
    with Sandbox(packages, 1) as sandbox:
        yield sandbox


def shown(sandbox, *codes, files=()):
    """In one new worker. Only the last has the files."""
    with sandbox.session(isolated=True) as session:
        runs = [session.cell(code, (), files if code is codes[-1] else ()) for code in codes]
    return [run.printed.strip() + run.error for run in runs]


def outcomes(sandbox, code, seconds=2):
    with sandbox.session(isolated=True) as session:
        return session.attempt(Answer(code, Rules(seconds=seconds)), [("f()", None)]).outcomes


def test_importing_ahead_leaves_a_name_that_a_module_shares(sandbox):
    assert shown(
        sandbox, "from shed import size, 门, moved\nprint(size, 门.OPEN, moved.WHERE)"
    ) == ["small True data"]


def test_a_module_reached_by_a_dot_is_there_whether_or_not_earlier_code_imported_it(sandbox):
    code = "import shed as s\nfrom shed import tools\nprint(s.rake.TEETH, tools.hoe.WIDTH)"
    assert shown(sandbox, code) == ["12 5"]


def test_a_package_that_is_installed_later_finds_its_own_version(sandbox):
    late = "print(__import__('ho' + 'se').VERSION)"
    assert shown(sandbox, "import shed", late) == ["", "1.0"]


@pytest.mark.parametrize("path", ["shed.py", "shed/__init__.py"])
def test_a_lessons_own_module_comes_before_a_package_of_its_name(sandbox, path):
    files = [Attachment(path, b"size = 'own'")]
    code = "import shed\nprint(shed.size)"
    assert shown(sandbox, code, code + "\n", files=files) == ["small", "own"]


def test_a_package_can_need_one_that_a_lessons_module_is_named_after(sandbox):
    files = [Attachment("shed.py", b"")]
    assert shown(sandbox, "import hose\nprint(hose.VERSION)", files=files) == ["1.0"]


@pytest.mark.parametrize(("module", "ending"), [("skipping", "raised"), ("aborting", "crashed")])
def test_a_module_that_fails_when_imported_fails_only_the_answer(sandbox, module, ending):
    code = f"import shed.{module}, micropip\ndef f(): return 1"  # No snapshot has micropip.
    assert [each.ending for each in outcomes(sandbox, code)] == [ending]


def test_one_slow_import_after_another_is_not_the_answers_time(sandbox):
    code = "import shed\ndef f(): return len([__import__('shed.slow' + e) for e in ('', 'er')])"
    assert [each.value for each in outcomes(sandbox, code, seconds=0.2)] == [2]


def test_a_job_that_starts_again_finds_nothing_of_its_first_attempt(sandbox):
    code = """\
import math
open("/lib/mark", "a").write("x")  # No roll-back undoes this.
math.attempts = getattr(math, "attempts", 0) + 1
def f(): return __import__("ho" + "se") and math.attempts"""
    assert [each.value for each in outcomes(sandbox, code)] == [1]


def test_a_package_that_draws_a_number_when_imported_gets_no_snapshot(prepared):
    assert [text for text in prepared[1] if "ordinary" in text] == [
        "Python will import lottery the ordinary way, which is slower: "
        "A package draws random numbers when it is imported"
    ]


def test_nothing_is_prepared_for_a_cache_that_cannot_keep_it(tmp_path, monkeypatch):
    course, told = shed_course(tmp_path / "course", "shed"), []
    packages = fetch_packages(course)
    monkeypatch.setenv("CHALKCELL_CACHE", str(write(tmp_path, {"file": ""}) / "file"))
    assert with_quick_imports(course, packages, told.append) == packages
    assert ["the cache cannot be written" in text for text in told] == [True]


def test_a_compiled_wheel_loses_its_own_tests_and_nothing_else(tmp_path):
    kept = ["shed/__init__.py", "shed/test_soil.py", "shed/data/a.csv", "shed/tests/runner.py"]
    dropped = ["shed/tests/test_rake.py", "shed/a/tests/b/test_c.py", "shed/tests/data/a.csv"]
    content = wheel_of("shed", dict.fromkeys(kept + dropped, "x"))
    (path := tmp_path / "shed.whl").write_bytes(content)

    def names(tag, url=None):
        sha256 = hashlib.sha256(content).hexdigest()
        file = Download(f"shed-1.0-{tag}.whl", len(content), sha256, path)
        with zipfile.ZipFile(without_tests(Wheel(file, url)).file.path) as archive:
            return [name for name in archive.namelist() if ".dist-info/" not in name]

    assert names("cp3-abi3-wasm32") == kept
    assert names("py3-none-any") == names("cp3-abi3-wasm32", "on the CDN") == kept + dropped
