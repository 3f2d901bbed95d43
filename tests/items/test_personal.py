"""What follows from a learner's id is fair."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from chalkcell.items.quiz.personal import lot, picked, pools

IDS = [f"2026{n:04}" for n in range(2000)]


def test_consecutive_ids_spread_evenly_over_variants_and_picks():
    variants = Counter((lot(id, "exam/q1") % 4, lot(id, "exam/q2") % 5) for id in IDS)
    assert len(variants) == 20 and min(variants.values()) > 70
    among = pools(dict.fromkeys("abcde", 1), 2)
    picks = Counter(frozenset(picked(among, id, "exam")) for id in IDS)
    assert len(picks) == 10 and min(picks.values()) > 150


@given(st.lists(st.sampled_from([0, 1, 2, 5]), min_size=1, max_size=12), st.data())
def test_every_learner_gets_as_many_questions_worth_as_much(points, data):
    worths = {f"q{at}": each for at, each in enumerate(points)}
    pick = data.draw(st.integers(1, len(points)))
    picks = [picked(pools(worths, pick), id, "exam") for id in IDS[:6]]
    assert {len(each) for each in picks} == {pick}
    assert len({sum(map(worths.get, each)) for each in picks}) == 1
