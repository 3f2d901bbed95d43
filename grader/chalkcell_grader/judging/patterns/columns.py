"""An answer's results beside the expected ones, lined up over the cases of one function."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice

from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.compare import Difference, Strictness, differences, output_lines, same
from chalkcell_grader.value_text import show
from chalkcell_grader.values import DataValue, Plain, Record, nested, parts

MAX_FIELDS = 20
# In all results together. The search must not make a check noticeably slower.
MAX_VALUES = 50_000


class ResultColumn:
    """The results of `marks`, one field of those, or what they printed."""

    def __init__(
        self,
        marks: list[Mark],
        pairs: list[tuple[Plain, Plain]],
        strictness: Strictness,
        *,
        part: str = "result",  # Or `field`, or `output`.
        is_complete: bool,  # Whether every case of the function gave a value.
    ) -> None:
        self.marks, self.pairs, self.strictness = marks, pairs, strictness
        self.part, self.is_complete = part, is_complete
        self.wrong: list[tuple[Plain, Plain]] = []  # What it gave, and what was expected.
        self.right: list[Plain] = []
        for mark, (got, expected) in zip(marks, pairs, strict=True):
            is_known_wrong = part == "result" and mark.failure == "result"
            if mark.passed or (not is_known_wrong and same(got, expected, strictness)):
                self.right.append(expected)
            else:
                self.wrong.append((got, expected))

    def differences(self) -> Iterator[Difference]:
        """All of them, whereas a mark keeps only its first."""
        for got, expected in self.wrong:
            yield from differences(got, expected, self.strictness)

    def identity(self, value: Plain) -> Hashable:
        """The same for values that match, so that they can be counted."""
        is_typed = self.strictness.exact_types or type(value) is bool
        kind = type(value).__name__ if is_typed else ""
        if isinstance(value, float):
            return kind, value if value.is_integer() else f"{value:.12g}"
        if isinstance(value, list | tuple):
            return kind, tuple(map(self.identity, value))
        if isinstance(value, dict | frozenset):
            items = value.items() if isinstance(value, dict) else value
            return type(value).__name__, frozenset(map(self.identity, items))
        if isinstance(value, Record):
            return value.name, self.identity(value.fields)
        return kind, value if isinstance(value, int | str | bytes) else show(value)


def are_searchable(marks: Sequence[Mark]) -> bool:
    """Not if they are large, nor if they hold tables or figures, which have words of their own."""
    room = MAX_VALUES
    for mark in marks:
        for each in nested((_value(mark), mark.case.expected)):
            kind = type(each)
            room -= 1 + len(each) // 10 if kind is str else 1
            is_plain = kind in (int, float, str, tuple, list, dict)
            if room < 0 or (not is_plain and _is_bulky(each)):
                return False
    return True


def _is_bulky(value: Plain) -> bool:
    return isinstance(value, DataValue) or bool(getattr(value, "packed", None))


def whole_columns(marks: Sequence[Mark], strictness: Strictness) -> Iterator[ResultColumn]:
    failures = {mark.failure for mark in marks}
    due = [mark for mark in marks if not mark.case.raises]
    if "output" in failures:
        own = [mark for mark in _returned(due) if mark.case.prints is not None]
        texts = [(_tidy(_printed(mark)), _tidy(mark.case.prints or "")) for mark in own]
        yield ResultColumn(own, texts, strictness, part="output", is_complete=len(own) == len(due))
    if "result" in failures:
        own = [mark for mark in due if mark.failure in (None, "result")]
        pairs = [(_value(mark), mark.case.expected) for mark in own]
        yield ResultColumn(own, pairs, strictness, is_complete=len(own) == len(due))


def field_columns(
    marks: Sequence[Mark], strictness: Strictness, public: set[Plain]
) -> Iterator[tuple[Plain, ResultColumn]]:
    """For each wrong field that every result has, and that feedback may name."""
    due = [mark for mark in marks if not mark.case.raises]
    own = [mark for mark in due if mark.failure in (None, "result")]
    wrong = dict.fromkeys(it.path[0] for mark in own for it in mark.differences if it.path)
    if not wrong or any(not it.path for mark in own for it in mark.differences):
        return
    has_field = _field_test(own, public)
    for field in islice(filter(has_field, wrong), MAX_FIELDS):
        try:
            pairs = [(parts(_value(it))[field], parts(it.case.expected)[field]) for it in own]
        except (LookupError, TypeError):
            continue
        yield (
            field,
            ResultColumn(own, pairs, strictness, part="field", is_complete=len(own) == len(due)),
        )


def _field_test(marks: list[Mark], public: set[Plain]) -> Callable[[Plain], bool]:
    first = marks[0].case
    if type(first.expected) is not tuple:
        return public.__contains__ if isinstance(parts(first.expected), dict) else lambda _: False
    are_alike = all(
        type(case.expected) is tuple
        and (len(case.expected), case.subject) == (len(first.expected), first.subject)
        and case.field_names == first.field_names
        for case in (mark.case for mark in marks)
    )
    return lambda _: are_alike and first.shown


def _returned(marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.outcome and mark.outcome.ending == "returned"]


def _value(mark: Mark) -> Plain:
    return mark.outcome and mark.outcome.value


def _printed(mark: Mark) -> str:
    return mark.outcome.printed if mark.outcome else ""


def _tidy(printed: str) -> str:
    return "\n".join(output_lines(printed))
