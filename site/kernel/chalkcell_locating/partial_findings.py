"""What may be said of an answer that no search mends whole."""

import re
from collections.abc import Iterable

from chalkcell_grader.locating.location import MAX_LINES

from .programs.blocks import Blocks
from .programs.program_rows import Program
from .programs.row_syntax import syntax_of
from .running.confirming import Checked
from .searching.branch import DOUBTFUL, Branch

_DOES_NOTHING = re.compile(r"pass|return( None)?|\.\.\.|(['\"]).*\2", re.DOTALL)


def worth_of_part(root: Branch, branch: Branch) -> float:
    """Above 0 if it harms no case, and what it mends is unlikely to be luck."""
    pairs = [(score, branch.scores[index]) for index, score in root.scores.items()]
    failed = [(old, new) for old, new in pairs if old.points < 1]
    gained = [(old, new) for old, new in failed if new.points == 1]
    if not gained or any(old.points == 1 > new.points for old, new in pairs):
        return 0
    # Many a wrong edit gives one result, such as 0, wherever that happens to be right.
    results = len({repr((new.outcome.value, new.outcome.printed)) for _, new in gained})
    lines = {line for step in branch.steps for line in step.edit.lines}
    ends_error = any(old.crash_line in lines for old, _ in gained)
    evidence = 0.5 * min(results - 1, 3) + 1.5 * ends_error + 2 * len(gained) / len(failed)
    costs = [step.edit.cost for step in branch.steps]
    more_steps = sum(cost - 1.8 + 2 * (cost > DOUBTFUL) for cost in sorted(costs)[:-1])
    evidence -= 0.8 * max(branch.waste - root.waste, 0)
    return 1.15 + evidence - max(costs) - max(more_steps, 0.1 * (len(costs) - 1))


def mends_part(before: Checked, after: Checked) -> bool:
    """Whether a case that failed now passes, and every case that passed still does."""
    pairs = list(zip(before.marks, after.marks, strict=False))
    gains = any(new.passed and old.failure not in (None, "skipped") for old, new in pairs)
    return gains and all(new.passed for old, new in pairs if old.passed)


def unwritten_functions(program: Program, checked: Checked) -> tuple[int, ...]:
    """The lines of functions that do nothing, although a failing case needs their results."""
    failed = [each for each in checked.marks if each.failure not in (None, "skipped")]
    wrong = (each.case for each in failed if each.failure == "result")
    wanted = {case.subject for case in wrong if case.expected is not None}
    blocks, headers = Blocks(program), (re.match(r"def +(\w+)", row.text) for row in program)
    # Of two with one name, the later counts.
    functions = {found[1]: at for at, found in enumerate(headers) if found}
    callers = [*{each.case.subject for each in failed} & functions.keys()]
    for caller in callers:
        used = _results_used(program[at].text for at in blocks.inside(functions[caller]))
        wanted |= used
        callers += (used & functions.keys()).difference(callers)
    lines = [
        program[at].line
        for name, at in functions.items()
        if name in wanted
        if all(_DOES_NOTHING.fullmatch(program[inner].text) for inner in blocks.inside(at))
    ]
    return tuple(sorted(lines)[:MAX_LINES])


def _results_used(texts: Iterable[str]) -> set[str]:
    """The functions that are called there, other than as a statement."""
    return {
        piece.text
        for syntax in map(syntax_of, texts)
        for piece in syntax.pieces.values()
        if piece.role == "called" and syntax.pieces[piece.parent].role != "dropped"
    }
