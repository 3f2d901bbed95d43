"""An exercise in which the learner writes tests, and some answers to it."""

import contextlib

from chalkcell.course.course_folder import read_course
from chalkcell.items.tests.compiled_tests import compile_tests
from chalkcell.items.tests.tests_runner import SuiteRunner
from chalkcell.packages import Packages
from chalkcell.sandbox.pool import Sandbox
from support.courses import make_course

SHIPPING = '''\
kind: tests
title: Test the shipping fee
prompt: Write tests for `shipping(total)`. It is 5 below 50, else 0. A negative total is refused.
starter: |
  def test_a_large_order():
      assert shipping(80) == 0
subject: |
  def shipping(total):
      """Confidential wording."""
      if total < 0:
          raise ValueError("negative total")
      return 0 if total >= 50 else 5
solution: |
  def test_as_the_author_would():
      assert shipping(50) == 0
      assert shipping(49) == 5
  def test_negative():
      with pytest.raises(ValueError):
          shipping(-1)
mistakes:
  limit-left-out: {replace: ">=", with: ">", says: What about an order of exactly 50?}
  always-free: {replace: else 5, with: else 0, says: Try a small order.}
  any-total: {replace: total < 0, with: "False", says: Some totals make no sense., withheld: true}
partial: true
points: 3
'''
AT_THE_LIMIT = "def test_limit():\n    assert shipping(50) == 0\n"
FOR_THE_PAGE = AT_THE_LIMIT + "def test_small():\n    assert shipping(10) == 5\n"
COMPLETE = FOR_THE_PAGE + (
    "def test_negative():\n"
    "    with pytest.raises(ValueError, match='negative'):\n"
    "        shipping(-3)\n"
)
MISTAKEN = COMPLETE + "def test_mistaken():\n    fee = shipping(49)\n    assert fee == 0\n"


@contextlib.contextmanager
def suite_runner(folder, exercise):
    """Runs answers to an exercise of tests on the wrong programs in its site."""
    course = read_course(make_course(folder, exercise=exercise))
    assert not course.problems, course.problems
    [item] = course.items()
    with Sandbox(Packages(), 1) as sandbox:
        programs = compile_tests(item, sandbox).site
        with sandbox.session() as session:
            yield SuiteRunner(item.spec, session, programs, item.data)
