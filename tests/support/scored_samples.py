"""Labels with scores, for comparing the course's solutions with scikit-learn."""

from hypothesis import settings
from hypothesis import strategies as st

quickly = settings(max_examples=40, deadline=None, derandomize=True)

# Few values, so that ties are common; some are very close, and some are not probabilities.
SCORES = st.sampled_from([-250.0, -1.0, 0.0, 0.2, 0.5, 0.500001, 0.503, 0.9, 1.0, 1e6])
# Twentieths include the edges of the bins.
PROBABILITIES = st.integers(0, 20).map(lambda k: k / 20)

SIX = [0, 0, 1, 1, 0, 1], [0.1, 0.4, 0.4, 0.8, 0.8, 0.9]


@st.composite
def samples(draw, values=SCORES, including=()):
    """`(actual, scores)`, with at least the labels in `including`."""
    others = draw(st.lists(st.integers(0, 1), min_size=1, max_size=12))
    actual = draw(st.permutations([*including, *others]))
    return actual, [draw(values) for _ in actual]
