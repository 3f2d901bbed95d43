"""What `check` says of an exercise or a cell that proves less than it seems to."""

import pytest

from support.check_reports import check, exercise
from support.courses import make_course

ACCOUNT = """
    class Account:
        def __init__(self, owner, amount):
            self.owner, self._balance = owner, amount + 5
        def balance(self):
            return self._balance
"""
TWICE = "def twice(n): return 2 * n"
DOZEN = """
    generate: |
      def case(rng):
          return f"twice({rng.randint(1, 12)})"
"""
USABLE = "for, import, sorted, .sort, list.sort, heappush, Counter, math.sqrt, os.path, sklearn, "
USABLE += "six, six.moves, ensure_str, given"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    items = {
        "private": exercise(ACCOUNT, ["Account('Ann', 10)"]),
        "shown": exercise(ACCOUNT, ["Account('Ann', 10)", "Account('Bo', 1).balance()"]),
        "dozen": exercise(TWICE, more=DOZEN),
        "wide": exercise(TWICE, more=DOZEN.replace("12", "9999")),
        "usable": exercise(TWICE, ["twice(3)"], f"setup: given = 1\nforbid: [{USABLE}]"),
        "useless": exercise(
            TWICE, ["twice(3)"], "forbid: [for loops, Sorted, np.mean, math.sqr, as]"
        ),
    }
    return check(make_course(tmp_path_factory.mktemp("c"), settings="packages: [six]", **items))


def test_it_shows_what_comparing_only_public_attributes_lets_through(report):
    message = report.fault("private").message
    assert "on `Account('Ann', 10)` it has" in message
    assert "in `_balance`, not 15; private attributes are not compared" in message
    assert report.faults("shown") == []


def test_it_says_when_all_that_generate_can_draw_is_in_the_site(report):
    assert any("nothing is unpublished" in each.message for each in report.notes("dozen"))
    assert not any("unpublished" in each.message for each in report.notes("wide"))


def test_an_entry_of_forbid_that_can_forbid_nothing_is_refused(report):
    said = [each.message for each in report.faults("useless")]
    assert {each.split("`")[1] for each in said} == {"loops", "Sorted", "np.mean", "math.sqr", "as"}
    assert any("did you mean `sorted`?" in each for each in said)
    assert report.faults("usable") == []
