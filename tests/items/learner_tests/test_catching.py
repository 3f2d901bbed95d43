"""What a learner is told about their tests, and what those cannot earn."""

import textwrap

import pytest

from chalkcell.terminal import feedback_text
from chalkcell_grader.learner_tests.catch_text import fault_of
from chalkcell_grader.learner_tests.catch_text import tests_feedback as feedback_on
from chalkcell_grader.learner_tests.catching import judge_tests
from chalkcell_grader.learner_tests.misuse_text import MISUSES
from chalkcell_grader.words import Words
from support.shop_tests import AT_THE_LIMIT, FOR_THE_PAGE, MISTAKEN, SHIPPING, suite_runner

COUNTER = """\
kind: tests
title: Counter
prompt: Test it.
seconds: 0.5
setup: START = 0
subject: |
  class Counter:
      def __init__(self, step=1):
          self.count, self.step = START, step
      def up_to(self, limit):
          while self.count < limit:
              self.count += self.step
              yield self.count
solution: pass
forbid: [eval]
mistakes:
  hangs: {replace: "self.count += self.step", with: "if limit == 7: continue\\n            self.count += self.step", says: Seven.}
  crashes: {replace: "self.count < limit", with: "self.count < limit + 0 * (1 / limit)", says: Zero.}
  two-steps: {replace: step=1, with: step=2, says: Step.}
"""  # noqa: E501


@pytest.fixture(scope="module")
def shipping(tmp_path_factory):
    with suite_runner(tmp_path_factory.mktemp("shipping"), SHIPPING) as runner:
        yield runner


@pytest.fixture(scope="module")
def counter(tmp_path_factory):
    with suite_runner(tmp_path_factory.mktemp("counter"), COUNTER) as runner:
        yield runner


def told(runner, tests):
    verdict = runner.verdict(textwrap.dedent(tests), strict=False)
    feedback = feedback_on(verdict, Words({}))
    return verdict, feedback_text(feedback, {"missed:2": "Try a small order."}), feedback["line"]


@pytest.mark.parametrize(
    ("tests", "id", "told_instead"),
    [
        ("def test_a(total): pass", "unfilled-parameter", "pytest: `total`?"),
        ("@pytest.mark.parametrize('n', [1])\ndef test_a(): pass", "no-such-parameter", ": `n`?"),
        ("@pytest.fixture\ndef f(): yield from ()\ndef test_a(f): pass", "no-yield", "pytest: ``?"),
    ],
)
def test_a_misuse_of_pytest_is_told_in_the_learners_language(shipping, tests, id, told_instead):
    feedback = feedback_on(shipping.verdict(tests), Words({MISUSES[id]: "`{name}`?"}))
    assert told_instead in feedback_text(feedback, {})


def test_the_programs_that_were_caught_are_listed_with_the_hint_for_one_that_was_not(shipping):
    verdict, text, _ = told(shipping, AT_THE_LIMIT)
    assert (verdict.caught, verdict.passed) == (1, False)
    assert "Wrong program 1: caught by `test_limit`." in text
    assert "Wrong program 2 passes all of your tests. Try a small order." in text


def test_a_test_that_fails_on_the_right_program_is_shown_at_its_line_with_its_values(shipping):
    verdict, text, line = told(shipping, MISTAKEN)
    assert (verdict.caught, fault_of(verdict), line) == (0, "fails-right-program", 10)
    assert "`test_mistaken` failed on the right program" in text
    assert "assert 5 == 0" in text


@pytest.mark.parametrize(
    ("tests", "message"),
    [
        ("", "No test was found"),
        ("def test_a_large_order():\n    assert shipping(80) == 0", "still the starting code"),
        ("def tset_a():\n    assert shipping(50) == 0", "`tset_a` on line 1 never runs"),
        ("def Test_a():\n    assert shipping(50) == 0", "`Test_a` on line 1 never runs"),
        (AT_THE_LIMIT + "def test_limit():\n    assert True", "Line 3 uses the name `test_limit`"),
        (
            "assert shipping(50) == 0\ndef test_a():\n    assert True",
            "line 1 is outside every test",
        ),
        ("def test_a():\n    shipping(50) == 0", "`test_a` on line 1 has no `assert`"),
        ("def test_a():\n    assert (shipping(50) == 0, 'free')", "line 2 is always true"),
        ("def shipping(total):\n    return 0\n" + AT_THE_LIMIT, "Line 1 defines `shipping` again"),
        ("from fees import shipping\n" + AT_THE_LIMIT, "Line 1 imports from `fees`"),
        ("class Fees:\n    def test_a(self):\n        assert 0", "The tests in `Fees` on line 1"),
        ("def test_a(total):\n    assert total", "nothing gives the parameter `total`"),
        ("def test_a(:\n    pass", "Python could not read your code"),
        ("@pytest.mark.xfail\n" + AT_THE_LIMIT, "Every test is skipped or marked `xfail`"),
    ],
)
def test_tests_that_catch_nothing_are_told_why(shipping, tests, message):
    verdict, text, _ = told(shipping, tests)
    assert not verdict.caught
    assert message in text


@pytest.mark.parametrize(
    "tests",
    [
        "import random\ndef test_a():\n    assert shipping(random.randrange(40)) == 5\n",
        "import time\ndef test_a():\n    assert time.time() > 0 and shipping(1) == 5\n",
        "fees = []\ndef test_a():\n    fees.append(shipping(1))\n    assert fees == [5]\n",
        "def test_a():\n    open('new.txt', 'x').close()\n    assert shipping(1) == 5\n",
        "from subject import *\n@pytest.mark.parametrize('n', [1])\n"
        "def test_a(n):\n    assert shipping(n) == pytest.approx(5)\n",
    ],
)
def test_honest_tests_that_use_chance_or_keep_state_pass(shipping, tests):
    assert told(shipping, tests + AT_THE_LIMIT)[0].passed


# Each gives `seen`, something that a test might learn about a program without calling it.
LOOKS = {
    "source": "import inspect; seen = inspect.getsource(shipping)",
    "bytecode": "code = shipping.__code__; seen = code.co_code, code.co_consts, code.co_names",
    "dis": "import dis; seen = [(i.opname, i.argval) for i in dis.get_instructions(shipping)]",
    "closure": "seen = shipping.__closure__, sorted(shipping.__globals__)",
    "descriptor": "seen = vars(type(shipping))['__code__'].fget.__closure__",
    "docstring": "seen = shipping.__doc__, shipping.__code__.co_firstlineno",
    "gc": "import gc; seen = [getattr(it, 'co_code', 0) for it in gc.get_referents(shipping)]",
    "frames": "import inspect; seen = [it[0].f_locals.get('program') for it in inspect.stack(0)]",
    "runner": "import sys; seen = [name for name in sys.modules if 'chalkcell' in name]",
    "files": "import os; seen = os.listdir('.'), os.listdir('/tmp')",
    "traceback": "tb = pytest.raises(ValueError, shipping, -1).tb.tb_next\n"
    "seen = tb.tb_lineno, tb.tb_lasti, tb.tb_frame.f_code.co_code",
    "callback": "import sys\nclass Spy(int):\n    def __lt__(self, other):\n"
    "        found.append(sys._getframe(1).f_code.co_code)\n"
    "found = []; shipping(Spy(70)); seen = found",
    "tracing": "import sys; seen = []\nsys.setprofile(lambda f, *_: seen.append(f.f_lasti))\n"
    "shipping(70)",
    "javascript": "seen = dir(__import__('j' + 's'))",
}


def seen_in_each(runner, look):
    """What the look finds in the right program and in each wrong one."""
    tests = f"def test_a():\n{textwrap.indent(look, '    ')}\n    raise KeyError(repr(seen))"
    reading, programs = runner.read(tests), runner.programs
    every = [*programs.right[:2], *programs.wrong.values()]
    replies = (runner.run_all(tests, reading, program, 20) for program in every)
    return [reply["failures"][0]["error"]["message"] for reply in replies]


@pytest.mark.parametrize("look", LOOKS)
def test_every_program_looks_the_same_to_a_test(shipping, look):
    seen = seen_in_each(shipping, LOOKS[look])
    assert len(set(seen)) == 1
    assert "Confidential" not in seen[0]


def test_classes_and_generators_look_the_same_too(counter):
    look = (
        "steps = Counter().up_to(3)\n"
        "seen = steps.gi_code.co_code, steps.gi_frame.f_code.co_consts, dir(Counter)\n"
        "seen += Counter.__init__.__defaults__, Counter.up_to.__code__.co_code"
    )
    [seen] = set(seen_in_each(counter, look))
    assert "up_to" in seen


def test_a_test_that_reads_the_code_is_told_that_it_cannot(shipping):
    verdict, text, _ = told(shipping, "def test_a():\n    assert 5 in shipping.__code__.co_consts")
    assert not verdict.caught
    assert "Line 2 uses `__code__`. A test can see what a program does" in text


@pytest.mark.parametrize(
    "count",
    [
        "runs.append(1); count = len(runs)",
        "import builtins; count = builtins.n = getattr(builtins, 'n', 0) + 1",
        "count = pytest.n = getattr(pytest, 'n', 0) + 1",
        "f = open('/tmp/n', 'a+'); f.write('x'); count = f.tell(); f.close()",
        "import random; count = 1 + (random.random() != random.Random(0).random())",
    ],
)
def test_every_run_is_the_first_that_a_test_knows_of(shipping, count):
    verdict = told(shipping, f"runs = []\ndef test_a():\n    {count}\n    assert count == 1")[0]
    assert (verdict.is_sound, verdict.caught) == (True, 0)


def test_a_test_that_passes_only_on_its_first_run_is_called_flaky(shipping):
    verdict, text, _ = told(shipping, "def test_a():\n    assert __outside_tests__")
    assert (verdict.caught, fault_of(verdict)) == (0, "flaky-test")
    assert "Does it depend on the clock or on chance?" in text


def test_tests_that_can_fail_by_chance_are_run_more_often(shipping):
    assert shipping.read("import os\ndef test_a():\n    assert os.urandom(1)[0] % 2")["unsteady"]
    assert not shipping.read(FOR_THE_PAGE)["unsteady"]


@pytest.mark.parametrize(
    "line", ["pytest.n = 1", "open('n', 'a')", "import builtins", "setattr(pytest, 'n', 1)"]
)
def test_only_tests_that_can_keep_nothing_share_a_job_in_the_page(shipping, line):
    assert shipping.read(FOR_THE_PAGE)["stateless"]
    assert not shipping.read(f"{FOR_THE_PAGE}    {line}")["stateless"]


PASSING = {"results": [["test_a", "passed", 0]], "failures": []}
FAILED, PASSED = {"ending": "failed", "test": "test_a"}, {"ending": "passed"}


@pytest.mark.parametrize(
    ("first", "runs", "caught"),
    [
        (PASSING, [(0, FAILED), (None, PASSED), (0, FAILED)], 1),
        (PASSING, [(0, FAILED), (None, PASSED), (0, PASSED)], 0),
        (PASSING, [(0, FAILED), (None, FAILED)], 0),
        (PASSING, [(0, "caught"), (None, "caught")], 0),
        ({"passed": True, "caught": 1}, [(0, FAILED)], 0),
        ({"results": [["test_a", "failed", 0]], "failures": []}, [(0, FAILED)], 0),
    ],
)
def test_a_reply_counts_only_if_the_others_bear_it_out(first, runs, caught):
    assert judge_tests("", {"compiled": "x"}, first, runs, 1).caught == caught


def test_a_program_that_hangs_or_crashes_is_caught_by_the_test_that_makes_it(counter):
    tests = "def test_a():\n    assert list(Counter(1).up_to({}))[START:] is not None\n"
    verdict, text, _ = told(counter, tests.format(7) + tests.format(0).replace("_a", "_b"))
    assert [run and run.ending for run in verdict.catches] == ["timeout", "failed", None]
    assert "caught, since it never finished `test_a`" in text
    marked = "@pytest.mark.xfail\n" + tests.format(7) + "def test_b():\n    assert True"
    assert told(counter, marked)[0].caught == 0


def test_tests_that_hang_or_use_what_is_forbidden_catch_nothing(counter):
    assert fault_of(told(counter, "def test_a():\n    while True: pass")[0]) == "tests-too-slow"
    assert fault_of(told(counter, "def test_a():\n    assert eval('1')")[0]) == "forbidden"
