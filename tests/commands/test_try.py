"""`chalkcell try`: real answers, in the real sandbox."""

import pytest
import yaml

from support.courses import (
    DOUBLE,
    EVALUATE,
    ROOT,
    chalkcell,
    chalkcell_process,
    make_course,
    try_answers,
    write,
)

ANSWERS = yaml.safe_load((ROOT / "tests/data/answers/evaluate.yaml").read_bytes())
RIGHT = "def double(n):\n    return n + n\n"


@pytest.fixture(scope="module")
def double(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("course"), double=DOUBLE + "seconds: 1\n")
    return course / "01-one/double.yaml"


@pytest.mark.slow
@pytest.mark.exhaustive
def test_learners_answers_to_evaluate_get_their_verdict_and_diagnosis(tmp_path):
    told = try_answers(EVALUATE, {name: a["code"] for name, a in ANSWERS.items()}, tmp_path)
    assert {name: (each["passed"], sorted(each["mistakes"])) for name, each in told.items()} == {
        name: ("faults" not in each, each.get("named", [])) for name, each in ANSWERS.items()
    }


@pytest.mark.slow
def test_numpy_results_pass_as_the_numbers_that_they_are(tmp_path):
    code = """
        import numpy as np
        def evaluate(actual, predicted):
            if len(actual) != len(predicted):
                raise ValueError
            cells = 2 * np.array(actual, int) + np.array(predicted, int)
            tn, fp, fn, tp = np.bincount(cells, minlength=4)
            with np.errstate(invalid="ignore"):
                shares = np.array([tp + tn, tp, tp]) / [len(cells), tp + fp, tp + fn]
            accuracy, precision, recall = np.nan_to_num(shares)
            return dict(tp=tp, fp=fp, fn=fn, tn=np.array(tn), accuracy=accuracy,
                        precision=precision, recall=recall)
    """
    told = try_answers(
        EVALUATE, {"right": code, "bool": code.replace("tp=tp", "tp=tp > 0")}, tmp_path
    )
    assert told["right"]["passed"], told["right"]["feedback"]
    assert "has the type `bool`" in told["bool"]["feedback"]


def test_two_mistakes_are_named_when_together_they_do_what_neither_does(tmp_path):
    exercise = """
        title: Mean
        prompt: The mean of the positive numbers, or 0.0.
        solution: |
          def mean(xs):
              kept = [x for x in xs if x > 0]
              return sum(kept) / len(kept) if kept else 0.0
        examples: ["mean([1, 2])"]
        generate: |
          def case(rng):
              return f"mean({[rng.randint(-3, 9) for _ in range(rng.randint(0, 5))]})"
        mistakes:
          keeps-all: {replace: " if x > 0", with: "", says: Leave out the others.}
          floors:
            says: Use true division.
            code: |
              def mean(xs):
                  kept = [x for x in xs if x > 0]
                  return sum(kept) // len(kept) if kept else 0.0
    """
    course = make_course(tmp_path / "course", mean=exercise)
    both = "def mean(xs):\n    return sum(xs) // max(len(xs), 1)"
    told = try_answers(course / "01-one/mean.yaml", {"both": both}, tmp_path)["both"]
    assert told["mistakes"] == ["keeps-all", "floors"]
    assert "Leave out the others." in told["feedback"]


@pytest.mark.slow
def test_an_answer_that_hangs_or_crashes_is_told_so_and_costs_no_other_answer(double, tmp_path):
    def on_hidden(trouble):
        return f"def double(n):\n    if n < 0:\n        {trouble}\n    return 2 * n"

    answers = {
        "loop": on_hidden("while True: pass"),
        "loop-in-c": on_hidden("sum(range(10**12))"),
        "crash": on_hidden("import os; os.abort()"),
        "memory": on_hidden("return len([0] * 10**9)"),
        "vandal": "import math, json\nmath.pi = json.dumps = None\n" + RIGHT,
        "right": "import math\nassert math.pi > 3\n" + RIGHT,
    }
    told = try_answers(double, answers, tmp_path)
    assert "ran out of time" in told["loop"]["feedback"]
    assert "ran out of time" in told["loop-in-c"]["feedback"]
    assert "ran out of memory or stack" in told["crash"]["feedback"]
    assert "MemoryError" in told["memory"]["feedback"]
    assert told["right"]["passed"]
    assert not any("73" in each["feedback"] for each in told.values())


def test_an_answer_cannot_look_ahead_at_hidden_cases_or_expected_values(double, tmp_path):
    prying = """
        import gc, sys
        def double(n):
            frame, holders = sys._getframe(1), gc.get_objects()
            while frame := frame.f_back:
                holders.append(dict(frame.f_locals))
            parts = [part for part in gc.get_referents(*holders) if type(part) is str]
            print("cases:", {part for part in parts if part.startswith("double" + chr(40))})
            print("key:", any(f"-{n + 144}," in part for part in parts if part[:3] == "[[["))
    """
    feedback = try_answers(double, {"prying": prying}, tmp_path)["prying"]["feedback"]
    assert "cases: {'double(2)'}" in feedback
    assert "key: False" in feedback


def test_only_hidden_cases_without_an_about_share_a_line(tmp_path):
    more = "  - double(-5)\n  - {call: double(-9), about: an odd debt}\n"
    course = make_course(tmp_path / "course", double=DOUBLE + more)
    told = try_answers(course / "01-one/double.yaml", {"a": "double = lambda n: 4"}, tmp_path)
    lines = ["  - The result is wrong. (2 cases)", "  - an odd debt: The result is wrong."]
    assert told["a"]["feedback"].split("\n")[-2:] == lines


def test_an_answer_file_is_read_however_it_was_saved(double, tmp_path):
    text = "# 把 n 加倍，返回结果\r\n" + RIGHT.replace("\n", "\r\n")
    answers = {f"张伟-{code}": text.encode(code) for code in ("utf-8-sig", "utf-16", "gbk")}
    told = try_answers(double, {**answers, "binary": bytes(range(256))}, tmp_path)
    assert [each["passed"] for each in told.values()] == [True, True, True, False]
    assert "not a text file" in told["binary"]["feedback"]


def test_the_terminal_shows_feedback_in_the_language_asked_for_and_only_as_text(double, tmp_path):
    write(tmp_path, {"a.py": "def double(n):\n    print('\\x1b[2J')\n    return n", "b.py": RIGHT})
    wrong = chalkcell("try", double, tmp_path / "a.py", "--lang", "zh")
    assert wrong.returncode == 1
    assert "这个示例没通过" in wrong.stdout
    assert "\\x1b[2J" in wrong.stdout
    assert (
        chalkcell_process("try", "double.yaml", tmp_path / "b.py", cwd=double.parent).returncode
        == 0
    )
    assert chalkcell("try", double, tmp_path / "b.py", "--lang", "xx").returncode == 2
