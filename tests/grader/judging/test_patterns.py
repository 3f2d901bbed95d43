"""General mistakes that show as a pattern in all of an answer's failures."""

import functools

import pytest

from chalkcell_grader.feedback.pattern_text import PATTERNS
from support.in_process import Task

LISTS = [[3, 1, 2], [9, 4, 7, 5], [6, 8, 6, 2], [5, 2], [4], [], [2, 9, 2, 7, 1], [8, 3, 5, 1, 6]]
MIXED = [[3, 1], [2, 8], [5, 7], [-4, -2], [6, 0], [9, 9], [1, 4], [7], []]
ROWS = [[("b", 1), ("a", 1), ("c", 0)], [("e", 5), ("f", 2), ("d", 5)], [("g", 1), ("h", 2)]]
WORDS = ["otter", "heron", "pike", "newt"]
SORT = "return sorted(x)"
UNIQUE = "return list(dict.fromkeys(x))"
PRINT = "for each in sorted(x): print(each)"
UPPER = "return x.upper()"
MEAN = "return sum(x) / len(x) if x else 0"
LARGEST = "return max(x, default=None)"
REPORT = "print(f'Total: {sum(x)}, half: {sum(x) / 3:.2f}.')"

# Each has the cases' arguments, the solution's body, and that of a wrong program.
TRIGGERS = {
    "zero-denominator": ([*LISTS[:3], [0]], MEAN, "return sum(x) / len(x) or float('nan')"),
    "not-finite": ([[4], []], "return min(x, default=0)", "return min([*x, float('inf')])"),
    "same-result": (LISTS, "return sum(x)", "return 0"),
    "same-output": (LISTS, "print(sum(x))", "print('sum(x)')"),
    "returns-argument": (LISTS, SORT, "sorted(x); return x"),
    "reversed-items": (LISTS, SORT, "return sorted(x, reverse=True)"),
    "reversed-lines": (LISTS, PRINT, PRINT.replace("(x)", "(x)[::-1]")),
    "reversed-characters": (WORDS, UPPER, UPPER + "[::-1]"),
    "unsorted-items": (LISTS, SORT, "return sorted(x[:2]) + sorted(x[2:])"),
    "misordered-items": (LISTS, UNIQUE, "return sorted(set(x))"),
    "misordered-ties": (
        ROWS,
        "return sorted(x, key=lambda row: row[::-1])",
        "return sorted(x, key=lambda row: row[1])",
    ),
    "misordered-lines": (LISTS, PRINT, PRINT.replace("sorted", "")),
    "repeats-lost": (LISTS, SORT, "return sorted(set(x))"),
    "repeats-kept": (LISTS, "return sorted(set(x))", SORT),
    "extra-last-item": (LISTS, SORT + "[:2]", SORT + "[:3]"),
    "extra-first-item": (LISTS, SORT, "return [0, *sorted(x)]"),
    "missing-last-item": (LISTS, SORT, SORT + "[:-1]"),
    "missing-first-item": (LISTS, SORT, SORT + "[1:]"),
    "only-first-item": (LISTS, SORT, SORT + "[:1]"),
    "only-last-item": (LISTS, SORT, SORT + "[-1:]"),
    "extra-items": (LISTS, "return [n for n in x if n % 2]", "return [n for n in x if n != 2]"),
    "missing-items": (LISTS, "return set(x)", "return {n for n in x if n > 2}"),
    "extra-last-line": (LISTS, PRINT, PRINT + "\n    print(None)"),
    "extra-first-line": (LISTS, PRINT, "print('Sorted')\n    " + PRINT),
    "missing-last-line": (LISTS, PRINT, PRINT.replace("(x)", "(x)[:-1]")),
    "missing-first-line": (LISTS, PRINT, PRINT.replace("(x)", "(x)[1:]")),
    "only-first-line": (LISTS, PRINT, PRINT + "; break"),
    "only-last-line": (LISTS, PRINT, PRINT.replace("(x)", "(x)[-1:]")),
    "extra-lines": (LISTS, PRINT, PRINT + "; print('next')"),
    "missing-lines": (LISTS, PRINT, PRINT.replace("(x)", "(x)[::2]")),
    "extra-last-character": (WORDS, "return '-'.join(x)", "return '-'.join(x) + '-'"),
    "extra-first-character": (WORDS, "return '-'.join(x)", "return '-' + '-'.join(x)"),
    "missing-last-character": (WORDS, UPPER, UPPER + "[:-1]"),
    "missing-first-character": (WORDS, UPPER, UPPER + "[1:]"),
    "letter-case": (LISTS, REPORT, REPORT.replace("Total", "total")),
    "punctuation": (LISTS, REPORT, REPORT.replace("}.'", "}'")),
    "spacing": (LISTS, REPORT, REPORT.replace(": ", ":  ")),
    "number-format": (LISTS, REPORT, REPORT.replace(":.2f", "")),
    "wrong-sign": (LISTS, "return sum(x) - 9", "return 9 - sum(x)"),
    "one-too-large": (LISTS, "return len(x)", "return len(x) + 1"),
    "one-too-small": (LISTS, "return len(x)", "return len(x[1:])"),
    "doubled": (LISTS, "return sum(x)", "return sum(x + x)"),
    "halved": (LISTS, "return 2 * sum(x)", "return sum(x)"),
    "upside-down": (LISTS, MEAN, "return len(x) / sum(x) if x else 0"),
    "fraction-dropped": (LISTS, MEAN, MEAN.replace("/", "//")),
    "not-rounded": (LISTS, "return round(sum(x) / 7, 2)", "return sum(x) / 7"),
    "opposite-truth": (LISTS, "return 2 in x", "return 2 not in x"),
    "only-empty": (MIXED, LARGEST, "return max(x)"),
    "only-one-item": (MIXED, LARGEST, "return 0 if len(x) == 1 else max(x, default=None)"),
    "only-ties": (MIXED, LARGEST, "return max(x, default=None) if len({*x}) == len(x) else 1"),
    "only-zero": (MIXED, "return min(x, default=9)", "return min(filter(None, x), default=9)"),
    "only-negative": (MIXED, LARGEST, "return max([0, *x]) if x else None"),
    "changed-argument": (["mine = [3, 1]\nf(mine)\nmine"], SORT, "x.sort(); return x"),
    "unchanged-argument": (["mine = [3, 1]\nf(mine)\nmine"], "x.sort()", "x = sorted(x)"),
}


def program(body):
    return f"def f(x):\n    {body}\n"


def calls(arguments):
    return [it if isinstance(it, str) and "f(" in it else f"f({it!r})" for it in arguments]


@functools.cache
def _task(body, examples, hidden):
    return Task(program(body), examples, hidden=hidden, has_about=False)


def task(body, arguments, hidden=()):
    return _task(body, tuple(calls(arguments)), tuple(calls(hidden)))


@pytest.mark.parametrize("id", PATTERNS)
def test_each_pattern_is_named_for_a_program_that_has_it(id):
    arguments, right, wrong = TRIGGERS[id]
    told = task(right, arguments).tell(program(wrong))
    assert told.diagnoses == [id]
    assert PATTERNS[id].replace("`", "").rpartition("}")[2] in told.text
    assert task(right, arguments).tell(program(right)).diagnoses == []


@pytest.mark.parametrize(
    ("wrapped", "value"),
    [("(1, {})", "nan"), ("{{'rate': {}}}", "inf"), ("[[0.5, {}]]", "-inf"), ("print({})", "nan")],
)
def test_a_zero_denominator_is_found_wherever_its_value_ends_up(wrapped, value):
    right, wrong = (
        "return " + wrapped.format(f"1 / x if x else {it}") for it in (0, f"float('{value}')")
    )
    told = task(right, [2], hidden=[0]).tell(program(wrong))
    assert told.diagnoses == ["zero-denominator"]
    assert f"gives {value}," in told.text


def test_a_starting_value_is_not_blamed_on_a_division():
    wrong = "best = float('inf')\n    for n in x: best = min(best, n / 2)\n    return best"
    told = task("return min(x, default=0) / 2", [[4]], hidden=[[]]).tell(program(wrong))
    assert told.diagnoses == ["not-finite"]


@pytest.mark.parametrize(
    ("case", "wrong", "named"),
    [
        ("a = [3, 1]\nf(a), a", "x.sort(); return x", ["changed-argument"]),
        ("a = [3, 1]; b = f(a); [b, a]", "x.sort(); return x", ["changed-argument"]),
        ("a = [3, 1]\nb = a.copy()\nf(a)\na == b", "x.sort(); return x", ["changed-argument"]),
        ("a = {3: 0}\nf(a)\na == {3: 0}", "x.clear(); return [3]", ["changed-argument"]),
        ("a = [3, 1]\nf(a), a", "return [7]", []),
        ("a = [1, 3]\nf(a).append(5)\na", "return x", []),
        ("a = [1, 3]\na = f(a)\na", "return [7]", []),
    ],
)
def test_a_changed_argument_is_named_only_if_the_function_changed_it(case, wrong, named):
    assert task(SORT, [case]).tell(program(wrong)).diagnoses == named


@pytest.mark.parametrize(
    ("printed", "named"),
    [
        ("total:1,250.50 kg.", ["letter-case", "spacing"]),
        ("Total: 1250.5 kg.", ["number-format"]),
        ("Total: 1,250.4999 kg", ["punctuation", "number-format"]),
        ("Total:\n1,250.50 kg.", ["spacing"]),
        ("Total: 1,250 kg.", []),
        ("Total: 1,250.51 kg.", []),
        ("Total: 12,505.0 kg.", []),
        ("Total: -1,250.50 kg.", []),
        ("Total: 1,25050 kg.", []),
    ],
)
def test_output_is_called_nearly_right_only_if_its_words_and_numbers_are(printed, named):
    program_task = Task("print('Total: 1,250.50 kg.')", [("", "1")])
    assert program_task.tell(f"print({printed!r})").diagnoses == named


@pytest.mark.parametrize(
    ("arguments", "right", "wrong"),
    [
        ([[2, 1], [1]], SORT, "return x[:]"),
        ([[1, 2], [3]], SORT, SORT + "[:1]"),
        ([1, 2, 3], "return x", "return x + (x == 2)"),
        ([[1], []], "return sum(x)", "return sum(x) or 5"),
        (LISTS, SORT, "return sorted(x)[::-1] if len(x) % 2 else sorted(x)[1:]"),
        ([1, 2, 3], "return x / 7", "return 0 if x > 1 else 1 / 7"),
        ([1, 2, 3], "return x / 4", "return x / (4 + 1e-6) + 2e-6"),
        # The one failing case is as much the negative one as the one with a tie.
        ([[1, 2], [4, 3], [5, 6], [8, 7], [-9, -9]], LARGEST, "return max(0, *x)"),
        # Only the longest input fails, which happens to have a tie.
        ([[1], [2], [3, 4], [5, 6], [7, 8, 7, 9]], LARGEST, "return max(x[:3])"),
    ],
)
def test_nothing_is_named_on_thin_or_mixed_evidence(arguments, right, wrong):
    told = task(right, arguments).tell(program(wrong))
    assert (told.passed, told.diagnoses) == (False, [])


def test_an_authors_mistake_takes_the_place_of_the_pattern_that_it_explains():
    mistakes = {"descending": ("sorted(x)", "sorted(x)[::-1]")}
    mistakes["empty"] = program(SORT + " or [0]")
    named = Task(program(SORT), calls(LISTS), mistakes=mistakes)
    assert named.tell(program(SORT + "[::-1]")).diagnoses == ["descending"]
    assert named.tell(mistakes["empty"]).diagnoses == ["empty"]


def test_very_large_results_are_not_searched():
    counting, wrong = task("return [*range(x)]", [4, 30_000]), program("return [*range(x)][::-1]")
    assert counting.tell(wrong).diagnoses == []


def test_under_compare_a_result_is_not_held_against_the_solutions():
    compare = "def compare(got, expected, args):\n    return set(got) == set(expected)"
    any_order = Task(program(SORT), calls(LISTS), compare=compare)
    assert any_order.tell(program(SORT + "[1:]")).diagnoses == []
    assert any_order.tell(program(SORT + " or [0]")).diagnoses == ["only-empty"]


def test_with_several_functions_the_message_says_which_it_is_about():
    solution = "def up(x): return sorted(x)\ndef size(x): return len(x)"
    both = Task(solution, [f"{name}({it})" for name in ("up", "size") for it in LISTS[:4]])
    text = both.tell(solution.replace("d(x)", "d(x)[::-1]").replace("len(x)", "len(x) + 1")).text
    assert "For up: Your result has the right items, but in reverse order." in text
    assert "For size: Each wrong number is exactly 1 too large." in text


@pytest.mark.parametrize("id", ["reversed-items", "repeats-lost", "missing-last-item", "spacing"])
def test_when_only_hidden_cases_fail_the_kind_is_named_and_no_value(id):
    _, right, wrong = TRIGGERS[id]
    secret = task(right, [[5]], hidden=[[7391, 7392, 7390, 7391], [7395, 7393, 7394]])
    told = secret.tell(program(f"if x == [5]:\n        {right}\n        return\n    {wrong}"))
    assert told.diagnoses == [id]
    assert not any(map(str.isdigit, told.text.replace("(2 cases)", "")))


def test_a_hidden_case_that_is_only_a_zero_is_not_spelt_out():
    wrong = program("return x or 7")
    assert task("return x", [1, 2, 3, 4], hidden=[0]).tell(wrong).diagnoses == []
    assert task("return x", [1, 2, 3, 4, 0]).tell(wrong).diagnoses == ["only-zero"]


def test_a_function_or_key_that_only_hidden_cases_have_is_not_named():
    solution = "def f(x): return {'k': x}\ndef swordfish(x): return {'tuna': x}"
    hidden = [f"swordfish({n})" for n in (1, 2, 3)]
    told = Task(solution, ["f(1)"], hidden=hidden).tell(solution.replace("a': x", "a': x + 1"))
    assert told.diagnoses == ["one-too-large"]
    assert "swordfish" not in told.text
    assert "tuna" not in told.text
