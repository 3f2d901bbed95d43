"""The same jobs in the product's worker and on Pyodide as it is published.

The product runs them all in one worker, each after a cell that spoils what it can, so every result
rests on the patches, the snapshot and a roll-back. Unpatched Pyodide never runs that cell, and has
a new interpreter for each group of jobs, within which none disturbs the next.
"""

import gzip
import io
import re
import shutil
import subprocess
import zipfile
from dataclasses import replace
from operator import methodcaller as job
from pathlib import Path

import pytest
from deno import find_deno_bin

from chalkcell.bundled import PYODIDE_FILES, RUNTIME
from chalkcell.course.course_folder import read_course
from chalkcell.packages import fetch_packages
from chalkcell.quick_imports.preparing import with_quick_imports
from chalkcell.sandbox import launch
from chalkcell.sandbox.pool import Answer, CellRun, Sandbox
from chalkcell_grader.running.outcomes import Attempt
from chalkcell_grader.running.rules import Rules
from support.course_code import course
from support.courses import ROOT, make_course

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
ZONE = "America/New_York"  # The snapshot was made in another.
SPOIL = """
import builtins, decimal, functools, gc, json, math, os, random, string, sys, time, warnings
left_open = open("left.txt", "w"), open("/tmp/left.txt", "w")
os.chdir("/tmp")
os.environ["LEFT"] = "behind"
sys.path.append("/left")
sys.setrecursionlimit(200)
gc.disable()
warnings.simplefilter("error")
decimal.getcontext().prec = 3
math.pi, string.digits, time.timezone, random.sample = 3, "", 1, None
builtins.round = builtins.sorted = None
"""
MEAN = "def mean(xs):\n    if not xs:\n        return 0.0\n    return sum(xs) / len(xs)\n"


def cell(code):
    return job("cell", code, (), ())


def chain(*codes):
    """The product runs each cell in a job of its own, from the state that the last one left."""

    def run(session):
        for at, code in enumerate(codes):
            result = session.cell(code, codes[:at], (), keep=at + 1)
            session.cell("pass", (), ())
        return result

    return run


def check(code, *calls, stdin=None, **rules):
    return job("attempt", Answer(code, Rules(**rules)), [(call, stdin) for call in calls])


def call(name, code, **request):
    return job("call", name, {"code": code, **request})


def probes():
    _, *parts = re.split(r"^# (.*)\n", (HERE / "probes.txt").read_text("utf-8"), flags=re.M)
    return dict(zip(parts[::2], map(cell, parts[1::2]), strict=True))


def lesson_cells():
    return {
        f"{lesson.name}, line {each.line}": job("cell", each.code, each.earlier, lesson.data)
        for lesson in course().lessons[:4]
        for each in lesson.pages["en"].cells
        if not each.raises
    }


CHECKS = {
    "a right answer": check(MEAN, "mean([1, 2.5])", "mean([])", "mean({3, 4})"),
    "an answer that raises": check(MEAN, "mean(3)", "mean(['a'])"),
    "an answer that changes its argument": check("f = list.sort", "f([2, 1])", keep_args=True),
    "a program with input": check("print(int(input('n? ')) * 2)", "", stdin="4\n", has_calls=False),
    "an answer that draws lots": check("import random", "random.random()", "random.random()"),
    "an answer that recurses for ever": check("def f(n): return f(n + 1)", "f(0)"),
    "an answer with an unusual import": check("import bisect, uuid", "uuid.UUID(int=5).hex", "1"),
    "drawing cases": call(
        "author_code.draw", "def case(rng): return f'f({rng.random()})'", seed="a", count=5
    ),
    "drawing a quiz's values": call(
        "author_code.vary",
        "def values(rng): return {'n': rng.randint(1, 99)}",
        expression="n / 7",
        seed="a",
        count=5,
    ),
    "making mutants": call("mutation.mutate", MEAN, whole_program=False),
}
STEPS = {
    "stepping a call": call("stepping.record", MEAN, call="mean([1, 2])"),
    "stepping a cell": call(
        "stepping.record",
        "import random\nxs = [random.randrange(n + 1) for n in range(3)]\nprint({*'abc'}, input())",
        typed="yes\n",
    ),
    "stepping to an error": call("stepping.record", "xs = [1]\nxs.append(xs)\nxs[2]"),
}
CHAINS = {
    "files that a cell above left open": chain(
        "import os, tempfile\nos.chdir(tempfile.mkdtemp())\nnotes = open('notes', 'w+')",
        "notes.write('abc')\nnotes.flush()\nos.symlink('notes', 'link')\nnotes.write('d')",
        "notes.seek(1)\nprint(notes.read(), open('link').read(), sorted(os.listdir()))",
    ),
    "a database that a cell above opened": chain(
        "import sqlite3, tempfile\ndb = sqlite3.connect(tempfile.mkdtemp() + '/db')",
        "db.execute('create table t (n)')\ndb.execute('insert into t values (1)')",
        "db.commit()\ndb.execute('insert into t values (2)')",
        "print(db.execute('select sum(n) from t').fetchall())",
    ),
    "a generator, a setting and a late import": chain(
        "import contextvars\nsize = contextvars.ContextVar('size')\nsize.set(3)",
        "squares = (n * n for n in range(9))\nnext(squares)",
        "import statistics\nprint(size.get(), statistics.mean(squares))",
    ),
}
NUMPY = {
    "NumPy in a chain": chain(
        "start = 2",
        "import numpy as np\nnp.set_printoptions(precision=start)",
        "np.random.seed(1)\nrng = np.random.default_rng(1)\nrng.random()",
        "print(np.random.rand(2), rng.random(2))\nnp.set_printoptions(precision=8)",
    ),
    "NumPy in a cell": cell(
        "import numpy as np\nprint(np.linalg.inv([[2, 1], [1, 3]]), np.fft.fft([1, 2, 4]),"
        " np.random.rand(2), np.random.default_rng(1).normal(size=2), np.sort([3, 1, 2]))"
    ),
    "NumPy in a check": check("import numpy as np", "np.arange(4).std()", "np.eye(2) @ [1, 2]"),
}
# What differs by design: the reason, the job, and what only the product's result holds.
DIFFERENCES = {
    "a check is in UTC, so that its verdict is the same anywhere": (
        check("import time", "f'hour {time.localtime(0).tm_hour}'"),
        "hour 0",
    ),
    "a check cannot pause, since only some browsers could": (
        check("import asyncio", "asyncio.run(asyncio.sleep(0))"),
        "cannot be used in a check",
    ),
    "a cache calls its function from Python, to spare the engine's stack": (
        cell("import functools\nprint(type(functools.cache(lambda: 1)))"),
        "<class 'function'>",
    ),
    "common modules come from the kernel's archive, as bytecode": (
        cell("import csv\nprint(csv.__file__)"),
        "kernel.zip",
    ),
    "the modules that a start needs were loaded as bytecode": (
        cell("import textwrap\nprint(textwrap.__file__)"),
        "textwrap.pyc",
    ),
    "graphics and sound are left out": (
        cell("import ctypes\nprint(hasattr(ctypes.CDLL(None), 'emscripten_webgl_create_context'))"),
        "False",
    ),
    "recursion through C ends at the same depth in every browser": (
        cell("def f(n): return n and sum(map(f, [n - 1]))\nprint(f(900))"),
        "RecursionError",
    ),
    "it does so after a pause too": (
        cell(
            "import asyncio\nawait asyncio.sleep(0)\n"
            "def f(n): return n and sum(map(f, [n - 1]))\nprint(f(900))"
        ),
        "RecursionError",
    ),
}
GROUPS = [
    probes() | lesson_cells() | CHAINS,
    CHECKS | STEPS,
    NUMPY | {reason: each for reason, (each, _) in DIFFERENCES.items()},
]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """Also puts every sandbox of this module in `ZONE`."""
    folder = make_course(tmp_path_factory.mktemp("course"), settings="packages: [numpy]")
    environment = launch.deno_environment() | {"TZ": ZONE}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(launch, "deno_environment", lambda: environment)
        course = read_course(folder)
        yield with_quick_imports(course, fetch_packages(course), print)


@pytest.fixture(scope="module")
def product(packages):
    assert packages.snapshots
    results = {}
    with Sandbox(packages, 1) as sandbox, sandbox.session() as session:
        for group in GROUPS:
            for name, run in group.items():
                assert session.cell(SPOIL, (), ()).ending == "finished"
                results[name] = run(session)
    return results


@pytest.fixture(scope="module")
def unpatched(packages, tmp_path_factory):
    runtime, results = tmp_path_factory.mktemp("runtime"), {}
    write_unpatched_runtime(runtime)
    wheels_alone = replace(packages, bytecode=[], snapshots=[])
    with pytest.MonkeyPatch.context() as patch, Sandbox(wheels_alone, 1) as sandbox:
        patch.setattr(launch, "RUNTIME", runtime)
        for group in GROUPS:
            with sandbox.session(isolated=True) as session:
                results |= {name: run(session) for name, run in group.items()}
    return results


def write_unpatched_runtime(folder):
    bundler = [HERE / "bundle_unpatched.ts", folder / "worker.js"]
    deno = [find_deno_bin(), "run", "-q", "--config=deno.json", "--frozen", "--allow-all"]
    subprocess.run([*deno, *bundler], cwd=ROOT / "site/client", check=True)
    for name in PYODIDE_FILES:
        shutil.copy(ROOT / "site/client/node_modules/pyodide" / name, folder)
    for name in ("snapshot.bin", "authoring.bin"):  # The sandbox reads them, to no purpose here.
        (folder / name).write_bytes(gzip.compress(b""))
    whole = b"".join((RUNTIME / name).read_bytes() for name in ("kernel.zip", "authoring.bin"))
    with (
        zipfile.ZipFile(io.BytesIO(whole)) as old,
        zipfile.ZipFile(folder / "kernel.zip", "w") as new,
    ):
        for name in old.namelist():
            if name.startswith(("chalkcell_kernel/", "chalkcell_grader/", "chalkplot.")):
                new.writestr(name, old.read(name))


def did_its_work(result):
    """Two failures would be equal too."""
    if isinstance(result, CellRun):
        return result.ending == "finished"
    if isinstance(result, Attempt):
        return result.outcomes and not result.outcomes[-1].ends_the_check
    return not result.keys() & {"error", "refused"}


@pytest.mark.parametrize(
    "name", [name for jobs in GROUPS for name in jobs if name not in DIFFERENCES]
)
def test_a_job_gives_the_same_result_as_on_unpatched_pyodide(product, unpatched, name):
    assert product[name] == unpatched[name]
    assert did_its_work(unpatched[name]), unpatched[name]


@pytest.mark.parametrize("reason", DIFFERENCES)
def test_what_is_meant_to_differ_does(product, unpatched, reason):
    _, sign = DIFFERENCES[reason]
    assert sign in repr(product[reason])
    assert sign not in repr(unpatched[reason])
