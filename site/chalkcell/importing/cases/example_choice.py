"""Which cases a learner is shown, where the source does not say."""

import re
from collections.abc import Sequence

from .draft_case import DraftCase

_FEWEST, _MOST = 3, 12
_LONGEST = 500
_EMPTY = ("[]", "''", "{}", "None")
_DEFINED = re.compile(r"(?m)^\s*(?:def|class) +(\w+)")


def choose_examples(cases: Sequence[DraftCase], solution: str) -> set[int]:
    """Enough to show each function, and each exception and message that a learner cannot guess."""
    own = set(_DEFINED.findall(solution))
    # A case that calls nothing would show the value that the learner is to work out.
    fit = [at for at, case in enumerate(cases) if own & set(re.findall(r"\w+", case.whole_code))]
    fit.sort(
        key=lambda at: (
            cases[at].is_whole,
            len(cases[at].call) > _LONGEST,
            not _shows_a_value(cases[at]),
            cases[at].call.endswith(".raised") or cases[at].returns in _EMPTY,
        )
    )
    chosen, shown = [], set[str]()
    for at in fit:
        if topics := _topics(cases[at], own) - shown:
            chosen.append(at)
            shown |= topics
    spare = [at for at in fit if at not in chosen and len(cases[at].call) <= _LONGEST]
    spare.sort(key=lambda at: cases[at].returns in {cases[each].returns for each in chosen})
    wanted = min(_FEWEST, (len(cases) + 1) // 2) - len(chosen)
    return {*chosen[:_MOST], *spare[: max(wanted, 0)]}


def _shows_a_value(case: DraftCase) -> bool:
    return bool(case.by_truth) and not case.raises and "catching(" not in case.call


def _topics(case: DraftCase, own: set[str]) -> set[str]:
    topics = own & set(re.findall(r"\w+", case.call))
    ending = case.call.rpartition("\n")[2]
    if "catching(" in case.call and "type(" not in ending and not ending.endswith(".raised"):
        topics.add(f"the message {case.returns if case.by_truth else ending}")
    return topics | ({f"raises {case.raises}"} if case.raises else set())
