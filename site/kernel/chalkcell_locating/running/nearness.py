"""How near a wrong result is to the expected one, from 0 to 1.

With several faults, mending one seldom makes a case pass, but it often brings results nearer.
"""

import math
import re
from collections.abc import Sequence
from typing import Any

from chalkcell_grader.judging.compare import output_lines
from chalkcell_grader.values import DataValue, Plain, Record

_MAX_ITEMS = 25  # Of a long result, the start says enough.
_NUMBERS = (int, float)
_COLLECTIONS = (list, tuple, frozenset, dict)
_TOKENS = re.compile(r"[^\W\d]+|\d+|.", re.DOTALL)


def nearness(got: Plain, expected: Plain) -> float:
    kind, wanted = type(got), type(expected)
    if kind in _NUMBERS and wanted in _NUMBERS:
        return 1 if got == expected else _of_numbers(got, expected)
    if kind is wanted is str:
        return 1 if got == expected else _of_texts(got, expected)
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return _of_sequences(got, expected)
    if kind is wanted is dict:
        shared = [key for key in expected if key in got][:_MAX_ITEMS]
        share = 2 * sum(key in got for key in expected) / (len(got) + len(expected) or 1)
        alike = sum(nearness(got[key], expected[key]) for key in shared) / (len(shared) or 1)
        return 0.2 + 0.8 * share * alike if got or expected else 1
    if kind is wanted is Record:
        return nearness({it: got.fields.get(it) for it in expected.fields}, expected.fields)
    if kind is wanted is frozenset:
        return 0.2 + 0.8 * len(got & expected) / len(got | expected) if got or expected else 1
    if isinstance(got, DataValue) and isinstance(expected, DataValue):
        return nearness(taken_apart(got), taken_apart(expected))
    if kind is wanted:
        return 1 if got == expected else 0.3
    if isinstance(got, _COLLECTIONS) and isinstance(expected, _COLLECTIONS):
        return 0.7 * _of_sequences(list(got), list(expected))
    return 0 if got is None else 0.7 if str(got).lower() == str(expected).lower() else 0.1


def taken_apart(value: Plain) -> Plain:
    """With its tables and figures as dicts and lists, less the parts that a figure lacks."""
    if isinstance(value, DataValue):
        value = value.basic()
    if isinstance(value, dict):
        return {key: taken_apart(it) for key, it in value.items() if it not in ("", [])}
    return [*map(taken_apart, value[:_MAX_ITEMS])] if isinstance(value, list) else value


def output_nearness(got: str, expected: str) -> float:
    return _of_sequences(output_lines(got), output_lines(expected)) if got.strip() else 0


def _of_numbers(got: float, expected: float) -> float:
    try:
        if not math.isfinite(got + expected):
            return 0.15
        gap = abs(got - expected) / max(abs(got), abs(expected))
    except OverflowError:
        return 0.15
    if gap < 1e-9:
        return 1
    # Many a wrong edit comes a little nearer by chance, so only a close miss counts for much.
    is_rounded = any(round(got, at) == expected or round(expected, at) == got for at in (1, 2, 3))
    return 0.8 if is_rounded else 0.3 + 0.2 * max(0, 1 - gap)


def _of_texts(got: str, expected: str) -> float:
    if got.lower().split() == expected.lower().split() or sorted(got) == sorted(expected):
        return 0.85
    ours, theirs = _TOKENS.findall(got[:200]), _TOKENS.findall(expected[:200])
    words = _shared(ours, theirs) + _matching_ends(ours, theirs)
    letters = (_matching_ends(got[:200], expected[:200]) + _shared(got[:40], expected[:40])) / 2
    return 0.25 + 0.2 * (words + letters)


def _of_sequences(got: Sequence[Plain], expected: Sequence[Plain]) -> float:
    if not (got and expected):
        return 0.2 if got or expected else 1
    ours, theirs = got[:_MAX_ITEMS], expected[:_MAX_ITEMS]
    if len(got) == len(expected):
        in_place = sum(map(nearness, ours, theirs)) / len(ours)
        if in_place == 1 or isinstance(expected, tuple):  # Its items are most likely fields.
            return 0.2 + 0.8 * in_place
    else:
        from_start = sum(map(nearness, ours, theirs))
        from_end = sum(map(nearness, ours[::-1], theirs[::-1]))
        in_place = max(from_start, from_end) / max(len(ours), len(theirs))
    return 0.2 + 0.4 * in_place + 0.35 * _shared(ours, theirs)


def _shared(ours: Sequence[Any], theirs: Sequence[Any]) -> float:
    left = list(theirs)
    for item in ours:
        if item in left:
            left.remove(item)
    return 2 * (len(theirs) - len(left)) / (len(ours) + len(theirs))


def _matching_ends(ours: Sequence[str], theirs: Sequence[str]) -> float:
    shorter, start, end = min(len(ours), len(theirs)), 0, 0
    while start < shorter and ours[start] == theirs[start]:
        start += 1
    while start + end < shorter and ours[-1 - end] == theirs[-1 - end]:
        end += 1
    return (start + end) / max(len(ours), len(theirs))
