"""Scores what a changed program did on a case. Most do what an earlier one did, which is kept."""

import marshal
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any

from chalkcell_grader.adapters.drawing_watch import DrawingWatch
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.case_marks import CompareResult, compare_arguments, mark
from chalkcell_grader.running.outcomes import Error, Outcome
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.values import Encoder, decode, encode

from .nearness import nearness, output_nearness

_BEST_FAILURE = 0.75  # However near it is, a wrong result is well short of a pass.
_SCALARS = (int, float, str, bool, type(None))
_MAX_KEPT = 2000  # Characters or bytes of a result.


@dataclass(eq=False, slots=True)
class CaseScore:
    """Programs that behave alike on a case get the same object."""

    points: float  # 1 for a pass.
    outcome: Outcome
    crash_line: int = 0


ENDLESS = CaseScore(0, Outcome("timeout"))


class CaseScorer:
    def __init__(
        self, case: Case, key: Key, rules: Rules, compare: Callable[..., CompareResult] | None
    ) -> None:
        self.case, self._rules, self._compare = case, rules, compare
        self._key = replace(key, cases=[case])
        self._known: dict[Hashable, CaseScore] = {}

    def returned(self, value: object, printed: str, files: dict[str, Any]) -> CaseScore:
        """Reading a value may run its own code, and so may raise anything."""
        printed = printed if self.case.prints is not None else ""
        wire = None
        if type(value) in _SCALARS:
            sign: str | bytes = repr(value)
        elif not (sign := _plain_bytes(value)):
            sign = repr(wire := encode(value, self._rules))
        name = (sign, printed, *files.items())
        if not (score := self._known.get(name)):
            if type(value) not in _SCALARS:
                value = decode(wire or encode(value, self._rules))
            score = self._scored(Outcome("returned", value, printed, files=files))
            if len(sign) + len(printed) < _MAX_KEPT:
                self._known[name] = score
        return score

    def drew(
        self, value: object, printed: str, files: dict[str, Any], watch: DrawingWatch
    ) -> CaseScore:
        """As `returned`, for an exercise about figures."""
        printed = printed if self.case.prints is not None else ""
        wires = (
            watch.returned(value, Encoder(self._rules)) or encode(value, self._rules),
            watch.drawn(Encoder(self._rules)) if self.case.draws else None,
        )
        if not (score := self._known.get(name := (hash(repr(wires)), printed, *files.items()))):
            value, drawn = map(decode, wires)
            outcome = Outcome("returned", value, printed, files=files, drawn=drawn)
            score = self._known[name] = self._scored(outcome)
        return score

    def raised(self, error: BaseException, line: int) -> CaseScore:
        """`line` is 0 if it did not arise in the answer."""
        text = error.args[0] if error.args and type(error.args[0]) is str else ""
        name = (type(error).__name__, line, text[:100])
        if not (score := self._known.get(name)):
            kinds = [kind.__name__ for kind in type(error).__mro__]
            outcome = Outcome("raised", error=Error(kinds, name[2], []))
            is_expected = self.case.raises in kinds and line
            points = 1 if is_expected else 0.3 if self.case.raises and line else 0
            score = self._known[name] = CaseScore(points, outcome, 0 if is_expected else line)
        return score

    def _scored(self, outcome: Outcome) -> CaseScore:
        case, compared = self.case, []
        if self._compare and not case.raises:
            # `compare` may change what it is given.
            compared = [self._compare(*compare_arguments(Case.of_row(case.row()), outcome) or ())]
        if mark(self._key, [outcome], compared)[0].passed:
            return CaseScore(1, outcome)
        parts = [nearness(outcome.files.get(name), right) for name, right in case.files.items()]
        if case.prints is not None:
            parts.append(output_nearness(outcome.printed, case.prints))
        if case.expected is not None or not parts:
            parts.append(0.2 if case.raises else nearness(case.result_of(outcome), case.expected))
        return CaseScore(0.05 + (_BEST_FAILURE - 0.05) * sum(parts) / len(parts), outcome)


def _plain_bytes(value: Any) -> bytes:
    """Empty unless it is made of built-in values. An array would lose its shape."""
    if type(value) not in (list, tuple, dict, set):
        return b""
    try:
        return marshal.dumps(value)
    except ValueError:
        return b""
