"""Ends a changed program that loops or grows without end. Counting costs far less than a clock.

Each round of a loop and each call is a step. Every few steps, the variables' sizes are looked at,
since a text or a number that doubles in each round would fill the memory within any budget.
"""

import functools
import itertools
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.running.interruption import OutOfTime

STEP = "__step__"
COUNTED = ("for", "while", "def")  # Their blocks begin with a step.

_STRIDE = (None,) * 8
_MAX_EXPONENT = 5000
_SMALL_FACTOR = 1000
_REPEATED = (str, list, tuple)
_STRING = r"""(?:'''.*?'''|\"\"\".*?\"\"\"|'(?:\\.|[^'])*'|"(?:\\.|[^"])*")"""
_RISKY = re.compile(
    rf"""{_STRING}|(?P<range>(?<![\w.])range\()"""
    r"""|(?<=[\w)\]"'])(?<!import)(?:(?P<power> *\*\*(?= *[A-Za-z_(]))|(?P<times> *\*(?![*=])))""",
    re.DOTALL,
)
# A power is worked out from the right and a product from the left, so each check comes first.
_CHECKED = {"range": "__range__(", "power": " ** __exponent__ **", "times": " * __factor__ *"}


class StepLimit:
    def __init__(self) -> None:
        self.is_exhausted = False
        self.taken = 0
        self.max_length = 5_000_000
        self.max_bits = 1_000_000
        self.longest = self.widest = 0  # The largest values that were seen.
        self._budget = 0
        self.helpers = {
            "__range__": self._range,
            "__exponent__": _Exponent(self),
            "__factor__": _Factor(self),
        }

    def start(self, budget: int) -> Callable[[], object]:
        """The function that a program calls for each step. Most calls never leave C."""
        self.is_exhausted, self.taken, self._budget = False, 0, budget
        return itertools.chain.from_iterable(self._strides()).__next__

    def cut_short(self) -> None:
        self._budget = 0

    def fitted(self, key: Key) -> "StepLimit":
        """One that allows values little larger than this one has seen, or than a case holds."""
        characters = max(len(f"{it.call}{it.input}{it.prints}{it.row()[3]}") for it in key.cases)
        limit = StepLimit()
        limit.max_length = 4000 + 4 * max(min(self.longest, 50_000), characters)
        limit.max_bits = 256 + 4 * max(min(self.widest, 1000), min(characters, 1000))
        return limit

    def _strides(self) -> Iterator[Iterable[None]]:
        yield _STRIDE
        while self.taken < self._budget:
            self.taken += len(_STRIDE)
            variables = sys._getframe(1).f_locals
            self._measure(variables.values())
            if "self" in variables:
                self._measure(getattr(variables["self"], "__dict__", {}).values())
            yield _STRIDE
        self.give_up()

    def _measure(self, values: Iterable[Any]) -> None:
        for value in values:
            kind = type(value)
            if kind is int:
                if value.bit_length() > self.widest:
                    if value.bit_length() > self.max_bits:
                        self.give_up()
                    self.widest = value.bit_length()
            elif (kind is str or kind is list or kind is tuple) and len(value) > self.longest:
                if len(value) > self.max_length:
                    self.give_up()
                self.longest = len(value)

    def _range(self, *bounds: int) -> range:
        numbers = range(*bounds)
        if numbers[10 * self._budget :]:
            self.give_up()
        return numbers

    def give_up(self) -> None:
        # If the program catches this, its next step fails as well.
        self.is_exhausted = True
        raise OutOfTime


class _Exponent:
    def __init__(self, limit: StepLimit) -> None:
        self._limit = limit

    def __pow__(self, exponent: object) -> object:
        if type(exponent) is int and exponent > _MAX_EXPONENT:
            self._limit.give_up()
        return exponent


class _Factor:
    """Stands between two factors, in case one is a text or a list and the other is huge."""

    __array_ufunc__ = None  # An array then leaves the product to this class.

    def __init__(self, limit: StepLimit, left: Any = None) -> None:
        self._limit, self._left = limit, left

    def __rmul__(self, left: object) -> object:
        kind = type(left)
        is_risky = kind in _REPEATED or (type(left) is int and left > _SMALL_FACTOR)
        return _Factor(self._limit, left) if is_risky else left

    def __mul__(self, right: Any) -> object:
        items, times = (right, self._left) if type(self._left) is int else (self._left, right)
        is_repeated = type(items) in _REPEATED and type(times) is int
        if is_repeated and len(items) * times > 100 * self._limit.max_length:
            self._limit.give_up()
        return self._left * right


@functools.cache
def contained(text: str) -> str:
    """A row, with checks on what most often runs long in C, where no step is counted."""

    def checked(found: re.Match[str]) -> str:
        is_counted = found.lastgroup == "range" and text.startswith("for")
        return found[0] if is_counted else _CHECKED.get(found.lastgroup or "", found[0])

    return _RISKY.sub(checked, text) if "*" in text or "range(" in text else text
