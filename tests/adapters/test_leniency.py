"""What `check` tells an author about the order, the index and the figure of a result."""

import contextlib
import json

import pytest

from chalkcell.building import compile_course
from chalkcell.course.course_folder import read_course
from chalkcell.items.exercise.proofs.leniency import leniency_problems, may_be_lenient
from chalkcell_kernel.mutation.mutants import mutants
from support.courses import make_course
from support.stand_in_sandbox import StandInSandbox

SETUP = "import pandas as pd\ndf = pd.DataFrame({'k': [*'abab'], 'n': [3, 2, 2, 1]})"


def said(tmp_path, result, prompt="Do it.", **keys):
    solution = f"def f(df):\n    return {result}"
    exercise = {"title": "A", "prompt": prompt, "setup": SETUP, "solution": solution, **keys}
    text = json.dumps({"examples": ["f(df)"], **exercise}, ensure_ascii=False)
    course, sandbox = read_course(make_course(tmp_path / "course", task=text)), StandInSandbox()
    with contextlib.chdir(tmp_path):
        compiled = compile_course(course, sandbox)["task"]
        runner = compiled.runner(sandbox)
        found = leniency_problems(compiled, runner) if may_be_lenient(compiled, runner) else []
    return [f"{each.severity}: {each.message}" for each in found]


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    """In the shared one, these results would pass for those of the real sandbox."""
    monkeypatch.setenv("CHALKCELL_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.mark.parametrize(
    ("result", "keys", "start"),
    [
        ("df.groupby('k').n.sum()", {}, "note: an answer may have its rows in any order"),
        ("df.k.value_counts()", {"prompt": "The counts are sorted."}, "warning: an answer may"),
        (
            "df.k.value_counts()",
            {"prompt": "按次数从多到少排列。"},
            "note: the prompt is read as `row_order: true`",
        ),
        ("df[df.n > 1]", {}, "note: an answer must have its rows in the solution's order"),
        (
            "df[df.n < 3].reset_index(drop=True)",
            {"row_order": True, "prompt": "Mind the index."},
            "warning: an answer may have any index",
        ),
        (
            "df[['n', 'k']]",
            {"prompt": "Give n and k, in this order."},
            "note: an answer may have its columns in any order",
        ),
        ("df.nlargest(2, 'n')", {"row_order": True}, "note: on `f(df)` the result depends on how"),
        ("df.sort_values('n').k.tolist()", {}, "note: on `f(df)` the result depends on how"),
        ("df.plot() and 1", {}, "note: the solution draws on `f(df)`, but no case compares"),
        ("len(df)", {"index": True}, "note: `index` does nothing"),
    ],
)
def test_check_says_what_a_choice_lets_through(tmp_path, result, keys, start):
    [message] = said(tmp_path, result, **keys)
    assert message.startswith(start)


@pytest.mark.parametrize(
    ("result", "keys"),
    [
        ("df.groupby('k').n.sum()", {"row_order": False}),
        ("df.sort_values('n')", {"prompt": "Sort it by n."}),
        ("df.plot() and 1", {"examples": [{"call": "f(df)", "draws": False}]}),
        ("df.n.sum()", {}),
    ],
)
def test_check_is_silent_once_the_author_has_chosen(tmp_path, result, keys):
    assert said(tmp_path, result, **keys) == []


def test_a_figures_style_is_not_mutated():
    solution = "fig, ax = plt.subplots(figsize=(8, 3))\nax.bar(x, y, color='red')\nplt.title('T')"
    changes = [each.change for each in mutants(solution, whole_program=True, draws=True)]
    assert changes == ["plt.title('T') -> plt.title('T?')"]
