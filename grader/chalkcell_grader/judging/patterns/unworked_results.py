"""Results that show no work on the input: always the same, or the argument itself."""

from chalkcell_grader.judging.compare import same

from .case_inputs import arguments_of, function_called
from .columns import ResultColumn

# A right formula with one slip can give the same on two or three cases.
MIN_CASES = 4


def unworked_pattern(column: ResultColumn) -> str | None:
    if not column.is_complete or len(column.wrong) < 2:
        return None
    if _is_constant(column):
        return "same-output" if column.part == "output" else "same-result"
    return "returns-argument" if column.part == "result" and _is_an_argument(column) else None


def _is_constant(column: ResultColumn) -> bool:
    first = column.pairs[0][0]
    # Other general mistakes name an answer that returns or prints nothing.
    if first is None or (column.part == "output" and not first) or len(column.pairs) < MIN_CASES:
        return False
    identity = column.identity(first)
    if any(column.identity(got) != identity for got, _ in column.pairs):
        return False
    return len({column.identity(expected) for _, expected in column.pairs}) > 1


def _is_an_argument(column: ResultColumn) -> bool:
    """The same argument in every case. A number can equal one by chance, so it does not count."""
    positions = None
    for mark, (got, _) in zip(column.marks, column.pairs, strict=True):
        if not isinstance(got, list | tuple | dict | str) or not function_called(mark.case):
            return False
        given = arguments_of(mark.case.call) or ()
        own = {at for at, each in enumerate(given) if same(each, got)}
        positions = own if positions is None else positions & own
        if not positions:
            return False
    return len({column.identity(got) for got, _ in column.wrong}) > 1
