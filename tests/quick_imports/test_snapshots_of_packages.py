"""Starting with a course's packages already imported, in the sandbox."""

import gzip
import random
import time
from dataclasses import replace

import pytest

from chalkcell.course.course_folder import read_course
from chalkcell.packages import fetch_packages
from chalkcell.packages.wheel_set import PackageSnapshot
from chalkcell.quick_imports.preparing import with_quick_imports
from chalkcell.quick_imports.proved_snapshot import proved_snapshot
from chalkcell.sandbox.pool import Answer, Sandbox
from chalkcell_grader.running.rules import Rules
from support.courses import build, make_course, try_answers, write
from support.garden_packages import LATE_ANSWER, garden_course
from support.loopback_cdn import wheel


def prepared(folder):
    course, told = read_course(folder), []
    return with_quick_imports(course, fetch_packages(course), told.append), told


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return garden_course(tmp_path_factory.mktemp("garden"))


@pytest.fixture(scope="module")
def packages(folder):
    return prepared(folder)[0]


@pytest.fixture(scope="module")
def sandbox(packages):
    with Sandbox(packages, 1) as sandbox:
        yield sandbox


def printed(sandbox, *codes):
    """In one new worker."""
    with sandbox.session(isolated=True) as session:
        runs = [session.cell(code, (), ()) for code in codes]
    assert [run.error for run in runs] == [""] * len(runs)
    return [run.printed.strip() for run in runs]


def values(sandbox, code, seconds=2):
    calls = [(f"double({n})", None) for n in (1, 2, 5)]
    with sandbox.session(isolated=True) as session:
        attempt = session.attempt(Answer(code, Rules(seconds=seconds)), calls)
    return [outcome.value for outcome in attempt.outcomes]


def test_a_worker_starts_with_just_the_packages_that_its_job_names(sandbox):
    listing = "import sys; print(sorted(n for n in sys.modules if n.startswith(('dice', 'se'))))"
    plain, with_dice = printed(sandbox, listing, "import dice\n" + listing)
    assert "dice" not in plain
    assert "dice.secret_method" in with_dice  # No import but the snapshot's names it.
    assert "'seeds'" not in with_dice


def test_a_generator_differs_between_runs_unless_it_was_seeded(sandbox):
    code = "import dice\nprint(dice.loose.random(), dice.fixed.random())"
    draws = [each.split() for each in [*printed(sandbox, code, code), *printed(sandbox, code)]]
    assert len({loose for loose, _ in draws}) == 3
    assert {fixed for _, fixed in draws} == {str(random.Random(7).random())}


def test_a_package_that_fails_the_proof_is_imported_the_ordinary_way(folder, sandbox):
    assert prepared(folder)[1] == [
        "Python will import diary the ordinary way, which is slower: "
        "`diary.OPENED` is not the same after a quick start"
    ]
    (opened,) = printed(sandbox, "import diary\nprint(diary.OPENED)")
    assert abs(float(opened) - time.time()) < 200


@pytest.mark.parametrize("has_snapshots", [True, False])
def test_a_package_finds_another_that_it_can_do_without(packages, has_snapshots):
    assert any(len(each.named) < len(each.wheels) for each in packages.snapshots)
    with Sandbox(packages if has_snapshots else replace(packages, snapshots=[]), 1) as sandbox:
        assert printed(sandbox, "import planter\nprint(planter.KIND)") == ["poppy"]


@pytest.mark.parametrize("guard", ["ImportError", "BaseException"])
def test_a_cell_gets_a_package_that_it_does_not_name(sandbox, guard):
    code = f"print(1)\ntry: print(__import__('se' + 'eds').KIND)\nexcept {guard}: print('none')"
    assert printed(sandbox, code) == ["1\npoppy"]


def test_an_answer_gets_a_package_in_the_middle_of_its_cases(sandbox):
    assert values(sandbox, LATE_ANSWER) == [2, 4, 10]


def test_the_time_that_a_package_takes_to_import_its_parts_is_not_the_answers(sandbox):
    code = "import dice\ndef double(n):\n    dice.later('dice.slow')\n    {}"
    assert values(sandbox, code.format("return 2 * n"), seconds=0.3) == [2, 4, 10]
    assert values(sandbox, code.format("while True: pass"), seconds=0.3) == [None]


def test_a_packages_files_can_be_read_but_not_changed(sandbox):
    code = """\
import dice, importlib.metadata, os, pathlib
file = pathlib.Path(dice.__file__)
listed = "slow.py" in os.listdir(file.parent)
print(file.read_text()[:6], importlib.metadata.version("dice"), listed)
for change in (file.unlink, lambda: file.write_text(""), lambda: file.chmod(0o777)):
    try: change()
    except PermissionError: print("refused")"""
    assert printed(sandbox, code) == ["import 1.0 True" + "\nrefused" * 3]


def test_a_site_has_no_snapshot_that_shows_what_a_solution_imports(folder, packages, tmp_path):
    def holds_secret(path):
        return b"dice.secret_method" in gzip.decompress(path.read_bytes())

    published = list(build(folder, tmp_path).folder.glob("python/*/packages-*.bin"))
    assert published
    assert not any(map(holds_secret, published))
    assert any(holds_secret(each.files[-1].path) for each in packages.snapshots)


def test_a_snapshot_is_made_again_with_the_same_bytes_when_the_cache_is_damaged(packages):
    ordinary = replace(packages, snapshots=[])
    start = PackageSnapshot(named=frozenset(packages.by_module["dice"]))
    (first,) = proved_snapshot(ordinary, start, ["dice", "dice.secret_method"])[0].files
    first.path.write_bytes(b"cut short")
    (second,) = proved_snapshot(ordinary, start, ["dice", "dice.secret_method"])[0].files
    assert (second.sha256, second.size) == (first.sha256, first.path.stat().st_size)


def test_a_snapshot_on_top_of_numpys_runs_its_libraries_and_loads_more(tmp_path):
    code = "import numpy as np\nloose = np.random.default_rng()\nfixed = np.random.default_rng(1)\n"
    code += "SHIFTED = np.fft.fftshift(np.fft.fft([1, 2])).real"
    lesson = "# One\n" + "".join(f"```python run\nimport {n}\n```\n" for n in ("numpy", "waves"))
    name = "waves-1.0-py3-none-any.whl"
    folder = make_course(tmp_path, lesson, f"packages: [numpy, {name}]")
    packages, _ = prepared(write(folder, {name: wheel("waves", "1.0", code, requires=["numpy"])}))
    assert [len(each.files) for each in packages.snapshots] == [1, 2]
    cell = """\
import importlib, numpy as np, waves
lapack = importlib.import_module("numpy.linalg.lapack" + "_lite")
print(waves.SHIFTED, np.fft.ifft([3, -1]).real, np.linalg.det([[2, 0], [0, 1]]), lapack.dgeqrf)
print(waves.fixed.random())
print(waves.loose.random(), np.random.default_rng().random(), np.random.RandomState().rand())"""
    with Sandbox(packages, 1) as sandbox:
        runs = [
            each.split("\n") for each in [*printed(sandbox, cell, cell), *printed(sandbox, cell)]
        ]
    assert {run[0] for run in runs} == {"[-1.  3.] [1. 2.] 2.0 <built-in function dgeqrf>"}
    assert len({run[1] for run in runs}) == 1
    assert len({draw for run in runs for draw in run[2].split()}) == 9


def test_an_authors_code_gets_a_package_that_it_does_not_name(tmp_path):
    exercise = """
        title: Sow
        prompt: Write `kind()`.
        setup: KIND = __import__("se" + "eds").KIND
        solution: "def kind(): return KIND"
        examples: [kind()]
        compare: "def compare(got, *_): return got == __import__('pl' + 'anter').KIND"
        """
    course = write(garden_course(tmp_path / "course"), {"01-one/sow.yaml": exercise})
    answers = {"right": "def kind(): return 'poppy'", "wrong": "def kind(): return 'rose'"}
    results = try_answers(course / "01-one/sow.yaml", answers, tmp_path)
    assert [each["passed"] for each in results.values()] == [True, False]
