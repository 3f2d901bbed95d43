"""`chalkcell check` finds the wrong answers that an exercise's cases would let through."""

import ast
import re

import pytest

from support.check_reports import check, exercise
from support.courses import ROOT, make_course

pytestmark = pytest.mark.slow

SHIPPING = "def shipping(total):\n    return 0 if total >= 50 else 5"


MANUAL = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("cases.md", "checking.md"))


def generate(expression):
    return f"generate: |\n  def case(rng):\n      return {expression}"


WEAK = {
    "boundary": exercise(SHIPPING, ["shipping(10)", "shipping(90)"]),
    "one_side": exercise(SHIPPING, ["shipping(10)", "shipping(20)"]),
    "rare": exercise(SHIPPING, more=generate('f"shipping({rng.randint(1, 10**6)})"')),
    "cents": exercise(SHIPPING, more=generate('f"shipping({rng.randint(1, 10**5) / 100})"')),
    "basket": exercise(
        "def shipping(prices):\n    return 0 if sum(prices) >= 50_000 else 5",
        more=generate('f"shipping({[rng.randint(1, 40_000) for _ in range(3)]})"'),
    ),
    "only_withheld": exercise(
        "def kind(word):\n    return word.replace('x', '')",
        ["kind('a')"],
        "withheld:\n  - kind('axe')",
    ),
    "guard": exercise(
        "def mean(xs):\n    return sum(xs) / len(xs) if xs else 0.0",
        ["mean([1, 2, 6])", "mean([5, 2])"],
    ),
    "raising": exercise(
        """
        def half(n):
            if n < 0:
                raise ValueError("negative")
            return n / 2
        """,
        ["half(3)", "half(8)"],
    ),
    "coincidence": exercise("def double(n):\n    return n * 2", ["double(2)"]),
    "program": exercise(
        """
        age = int(input("Age? "))
        height = int(input("Height? "))
        print("in" if age >= 12 and height > 140 else "out")
        """,
        "- input: [30, 180]\n- input: [5, 100]",
    ),
    "record": exercise(
        "def adult(person):\n    return person['age'] >= 18",
        ["adult({'name': 'A #1', 'age': 40})", "adult({'name': '张: 伟', 'age': 3})"],
    ),
    "account": exercise(
        """
        class Account:
            def __init__(self, balance):
                self.balance = balance

            def withdraw(self, amount):
                if amount <= self.balance:
                    self.balance -= amount
        """,
        [f"a = Account(70)\na.withdraw({amount})\na.balance" for amount in (30, 100)],
    ),
    "unsorted": exercise(
        "def middle(xs):\n    return sorted(xs)[1]", ["middle([1, 5, 6])", "middle([2, 3, 9])"]
    ),
    "letter_case": exercise(
        "def is_yes(s):\n    return s.lower() == 'yes'", ["is_yes('yes')", "is_yes('no')"]
    ),
    "leap": exercise(
        "def leap(y):\n    return y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)",
        ["leap(2024)", "leap(2023)", "leap(1900)"],
    ),
    "swapped": exercise("def gap(a, b):\n    return a * 3 - b", ["gap(4, 4)", "gap(9, 9)"]),
}

SOUND = {
    "from_the_manual": re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1],
    "tight": exercise(SHIPPING, ["shipping(49)", "shipping(50)", "shipping(90)"]),
    "tens": exercise(
        "def shipping(total):\n    return 0 if total >= 55 else 5",
        more=generate('f"shipping({rng.randrange(10, 130, 10)})"'),
    ),
    "countdown": exercise(
        """
        def digits(n):
            '''Count them.'''
            count = 0
            while n > 0:
                n //= 10
                count += 1
            return count
        """,
        ["digits(1)", "digits(9)", "digits(10)", "digits(100)", "digits(4321)"],
    ),
    "squaring": exercise(
        """
        def grow(times):
            x = 3
            while times:
                x *= x
                times -= 1
            return x
        """,
        ["grow(1)", "grow(3)"],
    ),
    "labels": exercise(
        """
        def hits(actual, predicted):
            return sum(1 for at in range(len(actual)) if actual[at] == 1 and predicted[at] > 0)
        """,
        ["hits([1, 1, 0, 0, 1], [1, 0, 1, 0, 1])", "hits([1, 1, 1], [0, 0, 1])"],
    ),
    "cached": exercise(
        """
        import functools, math
        @functools.cache
        def ways(n):
            if n == 0:
                return 1
            return (ways(n - 1) + math.factorial(n)) % 1_000_000_007
        """,
        ["ways(0)", "ways(3)", "ways(20)"],
    ),
    "only_raises": exercise(
        "def require(name):\n    if not name:\n        raise ValueError",
        "- require('a')\n- {call: require(''), raises: ValueError}",
    ),
    "newer_python": exercise(
        """
        type Number = int
        def first[T](items: list[T], fallback: Number = 7):
            try:
                return items[0]
            except IndexError, KeyError:
                return fallback
        """,
        ["first([3, 4])", "first([])"],
    ),
    "several_right": exercise(
        "def split(n):\n    return [n // 2, n - n // 2]",
        ["split(7)", "split(10)"],
        "compare: |\n  def compare(got, expected, args):\n      return sum(got) == args[0]",
    ),
    "dismissed": exercise(
        SHIPPING,
        ["shipping(50)", "shipping(10)", "shipping(90)"],
        "dismiss:\n  - total >= 50 -> total >= 49\n  - total < 3 -> total <= 3",
    ),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return check(make_course(tmp_path_factory.mktemp("mutation"), **WEAK, **SOUND))


def arguments(call):
    return [ast.literal_eval(each) for each in ast.parse(call, mode="eval").body.args]


def test_an_untested_boundary_is_refused_with_the_cases_to_add(report):
    assert report.status == 1
    assert sorted(report.cases("boundary")) == ["shipping(49)", "shipping(50)"]
    first = report.faults("boundary")[0]
    assert first.line == 5
    assert "`total >= 50 -> total > 50`" in first.message
    assert "on `shipping(50)` it gives 5, not 0" in first.message


def test_the_manual_shows_what_is_printed(report):
    first = report.faults("boundary")[0]
    assert first.message in MANUAL
    assert first.below in MANUAL


def test_a_branch_beyond_every_case_is_found(report):
    assert "shipping(50)" in report.cases("one_side")


def test_a_boundary_that_generate_rarely_draws_is_found(report):
    assert "shipping(50)" in report.cases("rare")
    assert "shipping(50.0)" in report.cases("cents")


def test_a_boundary_on_a_sum_is_met_with_numbers_that_generate_could_draw(report):
    baskets = [arguments(call)[0] for call in report.cases("basket")]
    assert 50_000 in map(sum, baskets)
    assert all(len(b) == 3 and all(1 <= price <= 40_000 for price in b) for b in baskets)


def test_a_withheld_case_does_not_excuse_a_wrong_verdict_in_the_page(report):
    assert report.cases("only_withheld") == ["kind('axe')"]


def test_a_dropped_guard_is_found(report):
    assert report.cases("guard") == ["mean([])"]
    assert {"call": "half(-1)", "raises": "ValueError"} in report.cases("raising")


def test_a_result_that_is_right_by_coincidence_is_found(report):
    assert "`n * 2 -> n + 2`" in report.fault("coincidence").message


def test_a_call_that_no_case_needs_is_found(report):
    assert "`sorted(xs) -> xs`" in report.fault("unsorted").message
    assert "`s.lower() -> s`" in report.fault("letter_case").message


def test_an_input_of_a_size_that_the_task_may_rule_out_is_the_last_resort(report):
    assert report.cases("leap") == ["leap(400)"]  # Not the year 0.


def test_swapped_names_are_found(report):
    assert "a * 3 -> b * 3" in report.fault("swapped").message


def test_the_input_of_a_whole_program_is_varied_and_its_prompts_are_not(report):
    assert {"input": "12\n180\n"} in report.cases("program")
    said = report.faults("program") + report.notes("program")
    assert not any("Age?" in each.message for each in said)


def test_arguments_are_varied_inside_records_and_among_statements(report):
    assert 18 in [arguments(call)[0]["age"] for call in report.cases("record")]
    (call,) = report.cases("account")
    balance, amount = re.findall(r"\d+", call)
    assert balance == amount


@pytest.mark.parametrize("name", SOUND)
def test_sound_cases_are_not_refused_on_inputs_outside_the_task(report, name):
    assert report.faults(name) == []
    assert not any("could not be tried" in note.message for note in report.notes(name))


def test_a_mutant_that_no_input_tells_apart_is_a_note(report):
    assert any("no input was found" in note.message for note in report.notes("tens"))
    assert report.notes("tight") == []


def test_a_dismissal_that_matches_nothing_is_a_note(report):
    (note,) = report.notes("dismissed")
    assert note.line == 12
    assert "`total < 3 -> total <= 3` is not a mutant" in note.message


def test_pasting_what_is_printed_mends_the_exercises(report, tmp_path):
    def pasted(name):
        return "".join(fault.below for fault in report.faults(name))

    names = ("boundary", "raising", "record", "account", "program")
    mended = {name: f"{WEAK[name]}hidden:\n{pasted(name)}" for name in names}
    dismissals = ", ".join(re.findall(r"dismiss: \[(.*)\]", pasted("boundary")))
    mended["waived"] = f"{WEAK['boundary']}dismiss: [{dismissals}]\n"
    again = check(make_course(tmp_path, **mended))
    assert [each for each in again.said if not each.is_note] == []
    assert again.status == 0
    assert "3 dismissed" in again.summary
