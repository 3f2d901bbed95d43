"""Where arrays differ in shape, and where large ones differ at all."""

import itertools
from collections.abc import Iterator

from chalkcell_grader.judging.compare import Difference, Strictness, differences
from chalkcell_grader.values import DataValue, Plain, Yielded

from .faults import DataFault

ValuePath = tuple[Plain, ...]


def shape_and_items(value: Plain) -> tuple[tuple[int, ...], list[Plain]] | None:
    """Of nested lists. None if their lengths differ, so that they are no array."""
    shape, level = [], [value]
    while level and any(isinstance(each, list | tuple) for each in level):
        if not all(isinstance(it, list | tuple) and len(it) == len(level[0]) for it in level):
            return None
        shape.append(len(level[0]))
        level = [*itertools.chain.from_iterable(level)]
    return tuple(shape), level


def shape_difference(got: Plain, expected: Plain, path: ValuePath) -> Difference | None:
    one, other = shape_and_items(got), shape_and_items(expected)
    if not one or not other or any(isinstance(it, DataValue) for it in one[1][:1] + other[1][:1]):
        return None
    return _other_shape(got, expected, one[0], other[0], path)


def _other_shape(
    got: Plain, expected: Plain, shape: tuple[int, ...], wanted: tuple[int, ...], path: ValuePath
) -> Difference:
    id = "length" if len(shape) == len(wanted) == 1 else "shape"
    fault = DataFault(id, {"got": str(shape), "expected": str(wanted)})
    return Difference(path, "length", got, expected, fault)


def summary_differences(
    got: Plain, expected: Plain, strictness: Strictness, path: ValuePath
) -> Iterator[Difference]:
    """One of the two is an `ArraySummary`."""
    from chalkcell_grader.data_values import summaries

    pair = got, expected
    names = {getattr(each, "name", "") for each in pair}
    is_array = [isinstance(it, list | tuple | summaries.ArraySummary) for it in pair]
    if not all(is_array) or type(got) is Yielded or (strictness.exact_types and len(names) > 1):
        yield Difference(path, "type", got, expected)
        return
    forms = [
        (it.shape, []) if isinstance(it, summaries.ArraySummary) else shape_and_items(it)
        for it in pair
    ]
    if not forms[0] or not forms[1]:
        yield Difference(path, "value", got, expected)
        return
    shape = forms[1][0]
    if forms[0][0] != shape:
        yield _other_shape(got, expected, forms[0][0], shape, path)
        return
    numbers = forms[0][1] or forms[1][1]
    if not all(type(it) in (bool, float, complex) or _is_in_range(it) for it in numbers):
        yield Difference(path, "value", got, expected)
        return
    steps = summaries.Steps.of(strictness.relative, strictness.absolute)
    one, other = (
        it if isinstance(it, summaries.ArraySummary) else summaries.summarise(numbers, shape, steps)
        for it in pair
    )
    is_right = True
    for at, own, wanted in zip(summaries.sampled(one.size), one.sample, other.sample, strict=True):
        for found in differences(own, wanted, strictness, (*path, *_place(at, shape))):
            is_right = False
            yield found._replace(path=path, fault=DataFault("item", {"place": _place(at, shape)}))
    if is_right and (block := summaries.first_wrong_block(one, other)) is not None:
        ends = block * summaries.BLOCK, min((block + 1) * summaries.BLOCK, one.size) - 1
        first, last = (str([*_place(at, shape)]) for at in ends)
        fault = DataFault("somewhere", {"first": first, "last": last})
        yield Difference(path, "length", got, expected, fault)


def _is_in_range(number: Plain) -> bool:
    return type(number) is int and abs(number) < 2**64


def _place(at: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    indexes = []
    for length in reversed(shape):
        at, index = divmod(at, length)
        indexes.append(index)
    return tuple(reversed(indexes))
