"""Which cases a search runs, and how many steps it allows each."""

import re
from collections.abc import Collection, Mapping, Sequence

from chalkcell_grader.judging.answer_key import Case
from chalkcell_locating.programs.blocks import TOP, Blocks
from chalkcell_locating.programs.program_rows import Program
from chalkcell_locating.programs.row_syntax import syntax_of
from chalkcell_locating.running.case_scores import CaseScore

_USUAL_CASES, _FEWEST_CASES = 36, 6
_SCORING_SECONDS = 0.2  # With pandas, a case takes so long that only a few can score a program.
_HEAVY = 5000
_FAILING, _PASSING = 5, 4


class CaseSets:
    """`steps` has those that the answer took on each case, and `seconds` its usual time for one."""

    def __init__(
        self, cases: Sequence[Case], steps: Sequence[int], failed: Sequence[int], seconds: float = 0
    ) -> None:
        texts = [case.call + (case.input or "") for case in cases]
        taken = [*steps, *[0] * (len(cases) - len(steps))]
        self.budgets = [_budget(text, count) for text, count in zip(texts, taken, strict=True)]
        self.lightest = sorted(range(len(cases)), key=self.budgets.__getitem__)
        light = [index for index in self.lightest if self.budgets[index] < _HEAVY]
        written = [index for index in light if not cases[index].is_drawn]
        first_failures = [index for index in self.lightest if index in failed][:_FAILING]
        affordable = int(_SCORING_SECONDS / seconds) if seconds else _USUAL_CASES
        count = max(min(affordable, _USUAL_CASES), _FEWEST_CASES)
        chosen = [*dict.fromkeys([*first_failures[: count // 2], *written, *light])][:count]
        # Programs are scored on these.
        self.usual = sorted(chosen, key=self.budgets.__getitem__)
        # Slow cases are left to the ordinary runner, which runs them all on a repair anyway.
        self.further = self.lightest if count == _USUAL_CASES else []
        self._subjects = [case.subject for case in cases]

    def add_refuting(self, index: int) -> None:
        """A case that a program fails although it passes the usual ones."""
        self.usual += [index] * (index not in self.usual)

    def telling(
        self, scores: Mapping[int, CaseScore], program: Program
    ) -> tuple[list[int], list[int]]:
        """A few failing cases that fail in different ways, and a few that pass."""
        failing = [index for index, score in scores.items() if score.points < 1]
        passing = [index for index, score in scores.items() if score.points == 1]
        if first := _first_to_mend({self._subjects[index]: None for index in failing}, program):
            failing = [index for index in failing if self._subjects[index] == first]
            passing = [index for index in passing if self._subjects[index] == first]
        ways: dict[object, int] = {}
        for index in failing:
            score = scores[index]
            ways.setdefault((score.crash_line, score.outcome.ending, int(score.points * 4)), index)
        failing = [*dict.fromkeys([*list(ways.values())[:3], *_spread(failing, _FAILING)])]
        return failing[:_FAILING], _spread(passing, _PASSING)[::-1]

    def completed(self, before: Mapping[int, CaseScore], after: Mapping[int, CaseScore]) -> int:
        """How many more of the functions that the cases call are right in every case."""
        old, new = (
            {self._subjects[index] for index, score in scores.items() if score.points < 1}
            for scores in (before, after)
        )
        return sum(self._subjects.count(each) > 2 for each in old - new) - len(new - old)


def _first_to_mend(failing: Collection[str], program: Program) -> str:
    """Several wrong functions are mended one at a time, each ahead of those that call it."""
    blocks, callees = Blocks(program), {}
    for at in blocks.statements(TOP) if len(failing) > 1 else ():
        if (found := re.match(r"def +(\w+)", program[at].text)) and found[1] in failing:
            read = {name for it in blocks.inside(at) for name in syntax_of(program[it].text).reads}
            callees[found[1]] = len(read.intersection(failing) - {found[1]})
    return min(callees, key=callees.__getitem__) if len(callees) > 1 else ""


def _spread(indexes: list[int], count: int) -> list[int]:
    """The smallest cases are quick, but so plain that they show few faults."""
    if len(indexes) <= count:
        return indexes
    return [indexes[number * (len(indexes) - 1) // count] for number in range(count)]


def _budget(text: str, steps: int) -> int:
    """The answer may have stopped early, so the case's length and its numbers count too."""
    largest = max(map(int, re.findall(r"\d{1,9}", text[:500])), default=0)
    return 60 + 3 * len(text) + min(2 * largest, 400) + 5 * steps
