"""What the failing cases gave and should have given, down to the parts that differ."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.judging.compare import Strictness, differences, output_lines
from chalkcell_grader.running.outcomes import Outcome

_MAX_DIFFERENCES = 8  # Of one case.
_NUMBER = re.compile(r"\d{1,12}(?:\.\d+)?")


def wrong_values(case: Case, outcome: Outcome) -> Iterator[tuple[Any, Any]]:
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
    found = differences(outcome.value, case.expected, Strictness())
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
