"""Values and texts that the cases suggest for an edit. None of them is ever shown."""

import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.judging.compare import Strictness, differences, output_lines
from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.values import DataValue
from chalkcell_locating.running.nearness import taken_apart

_MAX_DIFFERENCES = 8  # Of one case.
_NUMBER = re.compile(r"\d{1,12}(?:\.\d+)?")


class CaseClues:
    """`failed` has the outcome of each failing case, by its index."""

    def __init__(self, cases: Sequence[Case], failed: Mapping[int, Outcome]) -> None:
        self._cases = cases
        self._failing = [(cases[index], outcome) for index, outcome in failed.items()]

    @functools.cached_property
    def wrong_values(self) -> list[tuple[Any, Any]]:
        """What the failing cases gave and should have given, down to the parts that differ."""
        found = (_wrong_values(*each) for each in self._failing)
        return [pair for pairs in found for pair in pairs]

    @functools.cached_property
    def round_numbers(self) -> list[int]:
        """Those in the cases that the author wrote, which often lie at a limit."""
        texts = (f"{it.call} {it.input}"[:200] for it in self._cases if not it.is_drawn)
        found = (int(it) for text in texts for it in re.findall(r"(?<![\w.])\d{2,7}\b", text))
        return [it for it in dict.fromkeys(found) if it % 5 == 0][:6]

    @functools.cached_property
    def missing_messages(self) -> list[str]:
        """Lines of words alone, which a failing case should print and does not."""
        lines = (
            line
            for case, outcome in self._failing
            for line in output_lines(case.prints or "")
            if line not in outcome.printed and not re.search(r"\d", line)
        )
        return [*dict.fromkeys(lines)][:2]

    @functools.cached_property
    def words(self) -> list[str]:
        """Short texts that several failing cases are given."""
        counts: Counter[str] = Counter()
        for case, _ in self._failing:
            quoted = [each[1] for each in re.findall(r"""(['"])(.*?)\1""", case.call[:500])]
            texts = [*quoted, *(case.input or "")[:500].splitlines()]
            words = [word for text in texts for word in text.lower().split() if " " in text]
            counts.update(dict.fromkeys([*texts, *words], 1))
        return [it for it, count in counts.most_common(6) if count > 1 and len(it) < 20]


def _wrong_values(case: Case, outcome: Outcome) -> Iterator[tuple[Any, Any]]:
    """Lines of text, numbers in them, values, and keys of a dict."""
    if outcome.ending != "returned" or case.raises:
        return
    texts: list[tuple[object, object]] = [(outcome.printed, case.prints)]
    texts += [(outcome.files.get(name), right) for name, right in case.files.items()]
    for got, expected in texts:
        if isinstance(got, str) and isinstance(expected, str):
            lines = itertools.zip_longest(output_lines(got), output_lines(expected), fillvalue="")
            for pair in [pair for pair in lines if pair[0] != pair[1]][:_MAX_DIFFERENCES]:
                yield from (pair, *_wrong_numbers(*pair))
    results = case.result_of(outcome), case.expected
    is_data = case.draws or isinstance(case.expected, DataValue)
    got, expected = map(taken_apart, results) if is_data else results
    found = differences(got, expected, Strictness())
    places = list(itertools.islice(found, _MAX_DIFFERENCES))
    yield from ((it.got, it.expected) for it in places if it.kind not in ("missing", "extra"))
    missing = [each.path[-1] for each in places if each.kind == "missing"]
    yield from ((it.path[-1], key) for it in places if it.kind == "extra" for key in missing)


def _wrong_numbers(got: str, expected: str) -> list[tuple[float, float]]:
    if _NUMBER.sub("0", got) != _NUMBER.sub("0", expected):
        return []
    pairs = zip(*(map(float, _NUMBER.findall(it)) for it in (got, expected)), strict=True)
    return [
        (one, int(other) if other.is_integer() else other) for one, other in pairs if one != other
    ]
