"""Naming mistakes, and keeping hidden cases hidden."""

import json

import pytest

from chalkcell_grader.running.outcomes import read_attempt
from support.in_process import Task

STATS = """\
def stats(xs):
    low = min(xs, default=0)
    high = max(xs, default=0)
    mean = sum(xs) / len(xs) if xs else 0.0
    return {"low": low, "high": high, "mean": mean}
"""
STARTER = "def stats(xs):\n    ...\n"
LISTS = [[4], [3, 9], [1, 2, 8], [5, 0, 2], [7, 7, 3], [9, 1, 1, 2, 5, 4, 8], [2, 3, 9, 9, 6, 1, 1]]
SECRET = "7391"
MISTAKES = {
    "off-by-one": ("len(xs) if xs else 0.0", "(len(xs) + 1)"),
    "no-guard": (" if xs else 0.0", ""),
    "first-is-low": ("min(xs, default=0)", "xs[0] if xs else 0"),
    "none-if-empty": ("    return", "    if not xs: low = high = mean = None\n    return"),
    "floored": ("sum(xs) / len", "sum(xs) // len"),
}


def stats(**options):
    generated = [f"stats({xs})" for xs in LISTS]
    hidden = ["stats([])", f"stats([{SECRET}, -1])"]
    return Task(STATS, ["stats([2, 4])"], generated, hidden, starter=STARTER, **options)


@pytest.fixture(scope="module")
def plain():
    return stats()


@pytest.fixture(scope="module")
def named():
    in_any_field = {"code": changed(MISTAKES["none-if-empty"]), "any_field": True}
    return stats(mistakes={**MISTAKES, "none-if-empty": in_any_field})


def changed(*changes):
    code = STATS
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    return code


@pytest.mark.parametrize(
    ("code", "mistakes", "said"),
    [
        ("# mine\n" + STARTER, ["untouched-starter"], "still the starting code"),
        ("def stats(xs)\n    pass", ["syntax-error"], "must end with a colon"),
        (changed(("return {", "print({"), ("mean}", "mean})")), ["prints-instead"], "print"),
        (changed(("return ", "")), ["returns-nothing"], "return missing"),
        (changed(("return", "if xs: return")), ["sometimes-none", "only-empty"], "every path"),
        ("x = 1", ["missing-name"], "uses stats, but your code does not define it"),
        (changed(("stats", "Stats")), ["misspelt-name"], "calls it Stats"),
        (changed(("stats(xs)", "stats(xs, n)")), ["wrong-signature"], "def line"),
        (changed(('"mean":', '"maen":')), ["misspelt-key"], "yours has 'maen'"),
        (changed(('"low": low, ', "")), ["missing-key"], "lacks 'low'"),
        (changed(("mean}", 'mean, "n": 1}')), ["extra-key"], "has 'n'"),
        ("stats = lambda xs: [1, 2, 3]", ["wrong-type"], "type list, but it should be dict"),
        (changed(("mean}", "str(mean)}")), ["wrong-field-type"], "'mean' has the type str"),
        (changed(("low,", "low == 1,")), ["wrong-field-type"], "type bool, but it should be int"),
        (
            changed(("= min", "= MAX"), ("= max", "= min"), ("MAX", "max")),
            ["swapped-fields"],
            "low",
        ),
        (changed(("mean}", "round(mean, 2)}")), ["rounded"], "rounded"),
        (changed(("mean}", "100 * mean}")), ["times-100"], "100 times too large"),
        (changed(("mean}", "mean / 100}")), ["divided-by-100"], "100 times too small"),
        (changed(("mean}", "round(100 * mean, 1)}")), ["times-100", "rounded"], "percentage"),
        (
            changed(("/ len(xs)", "/ (len(xs) + 1e-6)")),
            ["slightly-small"],
            "added to a denominator",
        ),
        (changed((" if xs else 0.0", "")), ["unguarded-division", "only-empty"], "divides by zero"),
        (changed(("mean = ", "if xs: mean = ")), ["only-empty"], "Line 5 raised UnboundLocalError"),
        (changed(("min(xs, default=0)", "xs[len(xs)]")), ["past-the-end"], "positions run from"),
        ("import sys\ndef stats(xs): sys.exit()", ["exits"], "exit()"),
    ],
)
def test_general_mistakes_are_named_with_no_work_from_the_author(plain, code, mistakes, said):
    told = plain.tell(code)
    assert (told.passed, told.diagnoses) == (False, mistakes)
    assert said in told.text


@pytest.mark.parametrize(
    "code",
    [
        "stats = lambda xs: 1 / 0",
        changed(("mean}", "len(xs)}")),
        changed(("mean}", "mean + 1}")),
        changed(("mean}", "mean * 10}")),
        changed(("= min", "= max")),
        changed(("low,", "None if len(xs) < 3 else low,"), ("high,", "high + 1,")),
    ],
)
def test_an_unknown_bug_is_given_no_name(named, code):
    told = named.tell(code)
    assert not told.passed
    assert set(told.diagnoses) <= {"wrong-field-type"}


def test_a_mistake_is_named_however_the_answer_is_written(named):
    code = """
        def stats(values):
            count, total = 1, 0
            for value in values:
                count, total = count + 1, total + value
            ordered = sorted(values) or [0]
            return dict(mean=total * (1 / count), high=ordered[-1], low=ordered[0])
    """
    assert named.tell(code).diagnoses == ["off-by-one"]


@pytest.mark.parametrize("ids", [("first-is-low", "floored"), ("floored", "no-guard")])
def test_two_mistakes_in_one_answer_are_both_named(named, ids):
    assert sorted(named.tell(changed(*(MISTAKES[id] for id in ids))).diagnoses) == sorted(ids)


def test_an_authors_mistake_and_a_general_mistake_are_named_together(named):
    code = changed(MISTAKES["first-is-low"], ("mean}", "round(mean, 3)}"))
    assert named.tell(code).diagnoses == ["first-is-low", "rounded"]


def test_a_mistake_with_any_field_is_named_for_one_field_alone(named):
    assert named.tell(changed(("else 0.0", "else None"))).diagnoses == ["none-if-empty"]


def test_the_mistake_that_accounts_for_most_is_preferred():
    both = changed(("= min", "= MAX"), ("= max", "= min"), ("MAX", "max"))
    task = stats(mistakes={"low-is-max": ("= min", "= max"), "swapped": both})
    assert task.tell(both).diagnoses == ["swapped"]
    assert task.tell(changed(("= min", "= max"))).diagnoses == ["low-is-max"]


def test_mistakes_that_the_cases_cannot_tell_apart_are_not_named():
    twins = {"one": ("else 0.0", "else -1"), "other": ("else 0.0", "else -1.0")}
    assert stats(mistakes=twins).tell(changed(twins["one"])).diagnoses == ["only-empty"]


def test_a_catch_all_is_named_only_when_nothing_more_specific_is():
    catch_alls = {
        "bad-low": {"code": changed(("low,", "-77,")), "catch_all": True},
        "bad-mean": {"code": changed(("mean}", "-77.0}")), "catch_all": True},
    }
    task = stats(mistakes=MISTAKES | catch_alls)
    assert task.tell(changed(("mean}", "mean + 1}"))).diagnoses == ["bad-mean"]
    assert task.tell(changed(("mean}", "mean + 1}"), ("low,", "-9,"))).diagnoses == ["bad-low"]
    assert task.tell(changed(MISTAKES["floored"])).diagnoses == ["floored"]
    assert task.tell(changed(("mean}", "round(mean, 2)}"))).diagnoses == ["rounded"]


def test_a_failed_example_is_shown_field_by_field(plain):
    text = plain.tell(changed(("high,", "high + 1,"))).text
    assert "Call\nstats([2, 4])\nlow 2 2\nhigh 5 4\nmean 3.0 3.0" in text


def test_a_key_of_the_wrong_type_is_shown_beside_the_right_one():
    text = Task("x = {1: 5}", ["x"]).tell("x = {True: 5}").text
    assert "[1] (absent) 5\n[True] 5 (absent)" in text


def test_when_the_examples_pass_the_smallest_failing_generated_case_is_shown(plain):
    text = plain.tell(changed(("min(xs, default=0)", "xs[0] if xs else 0"))).text
    assert "smallest random case" in text
    assert "stats([5, 0, 2])" in text


@pytest.mark.parametrize(
    "leak",
    [
        "print(xs); return",
        "import sys; print(xs, file=sys.stderr); return",
        "import warnings; warnings.warn(str(xs)); return",
        "raise ValueError(xs)",
        "raise type(f'E{xs[0]}', (Exception,), {})",
        "raise NameError('x', name=f'n{xs[0]}')",
        "raise UnboundLocalError(f\"variable 'v{xs[0]}'\")",
        "raise SystemExit(xs[0])",
        "return xs",
        "return {str(xs): 1}",
        "return {'low': xs, 'high': 0, 'mean': 0, f'mean{xs[0]}': 0}",
        "return {'low': 0, 'high': 0, f'mean{xs[0]}': 0}",
        "return type(f'T{xs[0]}', (), {})()",
        "exec(compile('\\n' * xs[0] + '1 / 0', '<your code>', 'exec'))",
        "raise SyntaxError(str(xs), ('<your code>', xs[0], 1, str(xs)))",
        "return {}[xs[0]]",
    ],
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_hidden_case_stays_hidden_on_every_channel(named, leak):
    told = named.tell(changed(("    low =", f"    if -1 in xs: {leak}\n    low =")))
    assert not told.passed
    assert "about:9" in told.text
    assert SECRET[:3] not in told.text + str(told.line)
    assert "3695" not in told.text


def test_hidden_cases_that_fail_alike_share_a_line_unless_they_have_an_about():
    hidden = [f"f({n})" for n in range(-6, 1)]
    wrong = "def f(n):\n    return n * n / n"
    assert (
        Task("f = abs", ["f(1)"], hidden=hidden, has_about=False)
        .tell(wrong)
        .text.endswith("failed\nThe result is wrong. (6 cases)\nLine 2 raised ZeroDivisionError.")
    )
    text = Task("f = abs", ["f(1)"], hidden=hidden).tell(wrong).text
    assert text.endswith("about:3The result is wrong.\nabout:4The result is wrong.\nAnd 3 more.")


def test_each_of_several_keys_is_a_piece_of_code_of_its_own(plain):
    lacking = plain.tell(changed(('"low": low, "high": high, ', "")))
    assert "lacks 'low', 'high'." in lacking.text
    assert lacking.code_spans == ["'low'", "'high'"]
    assert plain.tell(STATS.replace("default=0", "default=1")).code_spans == ["'low'", "'high'"]


def test_keys_that_come_from_a_hidden_input_are_not_named():
    solution = "def count(text):\n    return {w: text.split().count(w) for w in text.split()}"
    task = Task(solution, ["count('a b a')"], hidden=["count('secret Secret a')"])
    told = task.tell(solution.replace("return", "text = text.lower(); return"))
    assert not told.passed
    assert "ecret" not in told.text


def test_a_whole_programs_hidden_input_stays_hidden():
    task = Task("print(len(input()))", [("", "ab")], hidden=[("", SECRET)])
    told = task.tell("text = input()\nif text != 'ab': raise ValueError(text)\nprint(2)")
    assert "Line 2 raised ValueError" in told.text
    assert SECRET not in told.text


def test_a_wrong_signature_names_its_own_function_and_nothing_of_a_hidden_call():
    task = Task("def f(x, y=0): return x", ["f('a')"], hidden=["'swordfish' in f('a', 2)"])
    text = task.tell("def f(x): return x").text
    assert "f does not take" in text
    assert "swordfish" not in text


def test_a_built_in_is_not_taken_for_the_learners_misspelling():
    code = "def check(xs): return sorted(xs) == xs"
    assert Task("is_sorted = len", ["is_sorted([])"]).tell(code).diagnoses == ["missing-name"]


def test_another_function_of_the_task_is_not_taken_for_a_misspelling():
    task = Task("encode = decode = abs", ["encode(1)", "decode(1)"])
    assert task.tell("encode = abs").diagnoses == ["missing-name"]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("stats = lambda xs: range(3)", "Your result has the type range,"),
        ("stats = lambda xs: {1: 2}.keys()", "Your result has the type dict_keys,"),
        (changed(("low,", "range(low % 5),")), "'low' has the type range,"),
        (changed(("    low =", "    if not xs: return range(0)\n    low =")), "wrong type, range."),
    ],
)
def test_a_type_that_is_compared_as_a_list_is_called_by_its_own_name(plain, code, said):
    assert said in plain.tell(code).text


def test_a_reply_cannot_name_a_type_of_its_own():
    precheck = json.dumps({"forbidden": [], "untouched": False, "forms": 1})
    reply = json.dumps({"ending": "returned", "value": ["list"], "types": {"": SECRET}})
    (outcome,) = read_attempt("", [precheck, reply]).outcomes
    assert outcome.type_at((), outcome.value) == "list"


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("for x in xs[1:]: print(x)", ["prints-instead"]),
        ("if not xs: print('empty')", ["returns-nothing"]),
        ("return stats(xs[1:])['low'] if xs else None", ["sometimes-none"]),
        ("return 1 / (len(xs) - len(xs)) if xs else dict(low=0, high=0, mean=0)", []),
        ("if len(xs) > 2: n = 1\n    return n", ["sometimes-unset", "wrong-type"]),
        ("for x in xs[2:]: n = 1\n    return n", ["wrong-type"]),
        ("if xs:\n        n = n + 1\n    return 1", ["wrong-type"]),
    ],
)
def test_a_mistake_is_named_only_if_its_words_fit_the_answer(plain, body, named):
    assert plain.tell(f"def stats(xs):\n    {body}").diagnoses == named


def test_an_error_in_calling_a_returned_function_is_explained():
    task = Task("def adder(n): return lambda x: x + n", ["adder(1)(2)"])
    told = task.tell("def adder(n):\n    def add(x, n): return x + n\n    return add")
    assert told.diagnoses == ["wrong-signature"]
    assert "add does not take the arguments" in told.text
    assert "do not fit <lambda>" in task.tell("def adder(n): return lambda: n").text
    assert "ends without return" in task.tell("def adder(n): lambda x: x + n").text
